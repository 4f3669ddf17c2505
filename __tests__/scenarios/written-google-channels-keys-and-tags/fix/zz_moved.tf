moved {
  from = google_service_account.ci
  to   = google_service_account.deploy
}

moved {
  from = google_service_account_key.ci
  to   = google_service_account_key.deploy
}
