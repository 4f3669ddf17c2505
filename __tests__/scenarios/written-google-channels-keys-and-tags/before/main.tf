resource "google_service_account" "ci" {
  account_id = "ci-deploy"
}

resource "google_service_account_key" "ci" {
  service_account_id = google_service_account.ci.name
}

resource "google_monitoring_notification_channel" "platform" {
  display_name = "On call"
  type         = "email"
  labels       = { "email_address" : "platform@example.com" }
}

resource "google_tags_tag_key" "env" {
  parent      = "organizations/1234"
  short_name  = "env"
  description = "Managed by Terraform"
}
