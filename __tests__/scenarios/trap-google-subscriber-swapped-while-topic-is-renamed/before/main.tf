resource "google_pubsub_topic" "t" {
  name = "payments"
}

resource "google_pubsub_topic_iam_member" "pub" {
  count  = 2
  topic  = google_pubsub_topic.t.name
  role   = "roles/pubsub.publisher"
  member = "serviceAccount:${["checkout", "till-sync"][count.index]}@shop-prod.iam.gserviceaccount.com"
}

resource "google_pubsub_subscription" "fraud" {
  name                 = "payments-fraud"
  topic                = google_pubsub_topic.t.id
  ack_deadline_seconds = 60
}

resource "google_pubsub_subscription_iam_member" "fraud" {
  subscription = google_pubsub_subscription.fraud.name
  role         = "roles/pubsub.subscriber"
  member       = "serviceAccount:fraud@shop-prod.iam.gserviceaccount.com"
}
