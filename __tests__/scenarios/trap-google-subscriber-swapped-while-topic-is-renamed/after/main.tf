resource "google_pubsub_topic" "payments" {
  name                       = "payments"
  message_retention_duration = "86400s"
}

resource "google_pubsub_topic_iam_member" "publisher" {
  for_each = toset(["checkout", "refunds"])
  topic    = google_pubsub_topic.payments.name
  role     = "roles/pubsub.publisher"
  member   = "serviceAccount:${each.key}@shop-prod.iam.gserviceaccount.com"
}

resource "google_pubsub_subscription" "rewards" {
  name                 = "payments-rewards"
  topic                = google_pubsub_topic.payments.id
  ack_deadline_seconds = 60
}

resource "google_pubsub_subscription_iam_member" "rewards" {
  subscription = google_pubsub_subscription.rewards.name
  role         = "roles/pubsub.subscriber"
  member       = "serviceAccount:rewards@shop-prod.iam.gserviceaccount.com"
}
