resource "google_service_account" "deploy" {
  account_id = "ci-deploy"
}

resource "google_service_account_key" "deploy" {
  service_account_id = google_service_account.deploy.name
}

resource "google_monitoring_notification_channel" "payments" {
  display_name = "On call"
  type         = "email"
  labels       = { "email_address" : "payments@example.com" }
}

resource "google_tags_tag_key" "cost" {
  parent      = "organizations/1234"
  short_name  = "cost-centre"
  description = "Managed by Terraform"
}
