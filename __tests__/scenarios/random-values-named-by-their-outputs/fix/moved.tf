moved {
  from = random_uuid.a
  to   = random_uuid.telemetry
}

moved {
  from = random_uuid.b
  to   = random_uuid.installation
}

moved {
  from = random_bytes.k1
  to   = random_bytes.key["signing"]
}

moved {
  from = random_bytes.k2
  to   = random_bytes.key["encryption"]
}

moved {
  from = time_static.t
  to   = time_static.installed
}
