resource "random_id" "landing" {
  byte_length = 3
}

resource "random_id" "curated" {
  byte_length = 3
}

resource "google_storage_bucket" "landing" {
  name     = "acme-bronze-${random_id.landing.hex}"
  location = "EU"
  labels   = { layer = "bronze" }
}

resource "google_storage_bucket" "curated" {
  name     = "acme-silver-${random_id.curated.hex}"
  location = "EU"
  labels   = { layer = "silver" }
}

resource "google_storage_bucket_iam_member" "landing" {
  bucket = google_storage_bucket.landing.name
  role   = "roles/storage.objectViewer"
  member = "group:data-eng@example.com"
}

resource "google_storage_bucket_iam_member" "curated" {
  bucket = google_storage_bucket.curated.name
  role   = "roles/storage.objectViewer"
  member = "group:data-eng@example.com"
}
