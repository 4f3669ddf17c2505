resource "google_compute_firewall" "https" {
  name          = "allow-https"
  network       = "https://www.googleapis.com/compute/v1/projects/acme-shop-prod/global/networks/shop"
  direction     = "INGRESS"
  source_ranges = ["0.0.0.0/0"]
  target_tags   = ["edge"]

  allow {
    protocol = "tcp"
    ports    = ["443"]
  }

  log_config {
    metadata = "EXCLUDE_ALL_METADATA"
  }
}
