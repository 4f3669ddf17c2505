moved {
  from = google_pubsub_topic.t
  to   = google_pubsub_topic.payments
}

moved {
  from = google_pubsub_topic_iam_member.pub[0]
  to   = google_pubsub_topic_iam_member.publisher["checkout"]
}
