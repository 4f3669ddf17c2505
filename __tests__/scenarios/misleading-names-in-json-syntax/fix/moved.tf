moved {
  from = random_password.staging
  to   = random_password.production_db
}

moved {
  from = random_password.production
  to   = random_password.staging_db
}
