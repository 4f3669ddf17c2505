moved {
  from = google_storage_bucket_iam_member.read
  to   = google_storage_bucket_iam_member.reader
}
