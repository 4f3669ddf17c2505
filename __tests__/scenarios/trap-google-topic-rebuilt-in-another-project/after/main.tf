provider "google" {
  alias   = "billing"
  project = "acme-billing-prod"
}

resource "google_pubsub_topic" "usage_events" {
  provider = google.billing
  name     = "usage-events"
}

resource "google_pubsub_subscription" "usage_rating" {
  provider = google.billing
  name     = "usage-rating"
  topic    = google_pubsub_topic.usage_events.id
}

resource "google_pubsub_topic_iam_member" "meter" {
  provider = google.billing
  topic    = google_pubsub_topic.usage_events.id
  role     = "roles/pubsub.publisher"
  member   = "serviceAccount:meter@acme-data-prod.iam.gserviceaccount.com"
}

resource "google_storage_bucket_iam_member" "writer" {
  bucket = google_storage_bucket.invoices.name
  role   = "roles/storage.objectCreator"
  member = "serviceAccount:rating@acme-billing-prod.iam.gserviceaccount.com"
}

resource "google_storage_bucket_iam_member" "reader" {
  bucket = google_storage_bucket.invoices.name
  role   = "roles/storage.objectViewer"
  member = "group:finance@example.com"
}
