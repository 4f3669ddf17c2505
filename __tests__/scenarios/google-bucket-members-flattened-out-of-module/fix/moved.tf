moved {
  from = module.landing.google_storage_bucket.this
  to   = google_storage_bucket.lake["raw"]
}

moved {
  from = module.published.google_storage_bucket.this
  to   = google_storage_bucket.lake["curated"]
}

moved {
  from = module.landing.google_storage_bucket_iam_member.reader[0]
  to   = google_storage_bucket_iam_member.viewer["raw/engineering"]
}

moved {
  from = module.landing.google_storage_bucket_iam_member.reader[1]
  to   = google_storage_bucket_iam_member.viewer["raw/analysts"]
}

moved {
  from = module.published.google_storage_bucket_iam_member.reader[0]
  to   = google_storage_bucket_iam_member.viewer["curated/analysts"]
}
