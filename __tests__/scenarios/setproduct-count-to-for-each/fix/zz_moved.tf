moved {
  from = random_password.p[0]
  to   = random_password.p["dev-web"]
}

moved {
  from = random_password.p[1]
  to   = random_password.p["dev-api"]
}

moved {
  from = random_password.p[2]
  to   = random_password.p["prod-web"]
}

moved {
  from = random_password.p[3]
  to   = random_password.p["prod-api"]
}

moved {
  from = local_sensitive_file.f[0]
  to   = local_sensitive_file.f["dev-web"]
}

moved {
  from = local_sensitive_file.f[1]
  to   = local_sensitive_file.f["dev-api"]
}

moved {
  from = local_sensitive_file.f[2]
  to   = local_sensitive_file.f["prod-web"]
}

moved {
  from = local_sensitive_file.f[3]
  to   = local_sensitive_file.f["prod-api"]
}
