moved {
  from = random_id.landing
  to   = random_id.suffix["bronze"]
}

moved {
  from = random_id.curated
  to   = random_id.suffix["silver"]
}

moved {
  from = google_storage_bucket.landing
  to   = google_storage_bucket.lake["bronze"]
}

moved {
  from = google_storage_bucket.curated
  to   = google_storage_bucket.lake["silver"]
}

moved {
  from = google_storage_bucket_iam_member.landing
  to   = google_storage_bucket_iam_member.engineers["bronze"]
}

moved {
  from = google_storage_bucket_iam_member.curated
  to   = google_storage_bucket_iam_member.engineers["silver"]
}
