resource "google_pubsub_topic" "usage" {
  name = "usage-events"
}

resource "google_pubsub_subscription" "usage" {
  name  = "usage-rating"
  topic = google_pubsub_topic.usage.id
}

resource "google_pubsub_topic_iam_member" "usage" {
  topic  = google_pubsub_topic.usage.id
  role   = "roles/pubsub.publisher"
  member = "serviceAccount:meter@acme-data-prod.iam.gserviceaccount.com"
}

resource "google_storage_bucket_iam_member" "write" {
  bucket = google_storage_bucket.invoices.name
  role   = "roles/storage.objectCreator"
  member = "serviceAccount:rating@acme-data-prod.iam.gserviceaccount.com"
}

resource "google_storage_bucket_iam_member" "read" {
  bucket = google_storage_bucket.invoices.name
  role   = "roles/storage.objectViewer"
  member = "group:finance@example.com"
}
