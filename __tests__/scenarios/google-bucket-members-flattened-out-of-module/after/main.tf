resource "google_storage_bucket" "lake" {
  for_each = toset(["raw", "curated"])
  name     = "shop-${each.key}"
  location = "eu"
  versioning {
    enabled = true
  }
}

resource "google_storage_bucket_iam_member" "viewer" {
  for_each = toset(["raw/engineering", "raw/analysts", "curated/analysts", "curated/finance"])
  bucket   = google_storage_bucket.lake[dirname(each.key)].name
  role     = "roles/storage.objectViewer"
  member   = "group:${basename(each.key)}@example.com"
}
