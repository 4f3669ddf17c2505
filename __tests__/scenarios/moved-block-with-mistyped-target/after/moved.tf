moved {
  from = tls_private_key.ca
  to   = tls_private_key.root_authorty
}

moved {
  from = random_id.eu
  to   = random_id.shard["eu_west"]
}

moved {
  from = random_id.us
  to   = random_id.shard["us-east"]
}
