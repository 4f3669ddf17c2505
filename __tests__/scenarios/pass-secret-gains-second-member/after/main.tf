resource "google_secret_manager_secret_iam_member" "checkout" {
  project   = "acme-shop-prod"
  secret_id = "projects/acme-shop-prod/secrets/payment-key"
  role      = "roles/secretmanager.secretAccessor"
  member    = "serviceAccount:checkout@acme-shop-prod.iam.gserviceaccount.com"
}

resource "google_secret_manager_secret_iam_member" "refunds" {
  project   = "acme-shop-prod"
  secret_id = "projects/acme-shop-prod/secrets/payment-key"
  role      = "roles/secretmanager.secretAccessor"
  member    = "serviceAccount:refunds@acme-shop-prod.iam.gserviceaccount.com"
}
