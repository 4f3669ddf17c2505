variable "name" {}
variable "publishers" {}

resource "google_pubsub_topic" "this" {
  name   = "ads-${var.name}"
  labels = { feed = var.name }
}

resource "google_pubsub_subscription" "loader" {
  name                 = "${google_pubsub_topic.this.name}-loader"
  topic                = google_pubsub_topic.this.id
  ack_deadline_seconds = 60
}

resource "google_pubsub_topic_iam_member" "publisher" {
  for_each = toset(var.publishers)
  topic    = google_pubsub_topic.this.id
  role     = "roles/pubsub.publisher"
  member   = "serviceAccount:${each.key}@acme-data-prod.iam.gserviceaccount.com"
}
