locals {
  feeds = ["clicks", "impressions"]
}

resource "google_pubsub_topic" "t" {
  count = 2
  name  = "ads-${local.feeds[count.index]}"
}

resource "google_pubsub_subscription" "s" {
  count                = 2
  name                 = "ads-${local.feeds[count.index]}-loader"
  topic                = google_pubsub_topic.t[count.index].id
  ack_deadline_seconds = 20
}

resource "google_pubsub_topic_iam_member" "p" {
  count  = 2
  topic  = google_pubsub_topic.t[count.index].name
  role   = "roles/pubsub.publisher"
  member = "serviceAccount:collector@acme-data-prod.iam.gserviceaccount.com"
}
