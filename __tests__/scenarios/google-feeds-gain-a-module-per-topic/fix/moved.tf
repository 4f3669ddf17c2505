moved {
  from = google_pubsub_topic.t[0]
  to   = module.feed["clicks"].google_pubsub_topic.this
}

moved {
  from = google_pubsub_topic.t[1]
  to   = module.feed["impressions"].google_pubsub_topic.this
}

moved {
  from = google_pubsub_subscription.s[0]
  to   = module.feed["clicks"].google_pubsub_subscription.loader
}

moved {
  from = google_pubsub_subscription.s[1]
  to   = module.feed["impressions"].google_pubsub_subscription.loader
}

moved {
  from = google_pubsub_topic_iam_member.p[0]
  to   = module.feed["clicks"].google_pubsub_topic_iam_member.publisher["collector"]
}

moved {
  from = google_pubsub_topic_iam_member.p[1]
  to   = module.feed["impressions"].google_pubsub_topic_iam_member.publisher["collector"]
}
