locals {
  layers = toset(["bronze", "silver"])
}

resource "random_id" "suffix" {
  for_each    = local.layers
  byte_length = 3
}

resource "google_storage_bucket" "lake" {
  for_each = local.layers
  name     = "acme-${each.key}-${random_id.suffix[each.key].hex}"
  location = "EU"
  labels   = { layer = each.key, owner = "data-eng" }
  versioning {
    enabled = true
  }
}

resource "google_storage_bucket_iam_member" "engineers" {
  for_each = local.layers
  bucket   = google_storage_bucket.lake[each.key].name
  role     = "roles/storage.objectViewer"
  member   = "group:data-eng@example.com"
}
