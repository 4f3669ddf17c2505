moved {
  from = random_uuid.first
  to   = random_uuid.tenant
}

moved {
  from = random_uuid.second
  to   = random_uuid.installation
}
