variable "name" {}
variable "readers" {}

resource "google_storage_bucket" "this" {
  name     = var.name
  location = "EU"
}

resource "google_storage_bucket_iam_member" "reader" {
  count  = length(var.readers)
  bucket = google_storage_bucket.this.name
  role   = "roles/storage.objectViewer"
  member = "group:${var.readers[count.index]}@example.com"
}
