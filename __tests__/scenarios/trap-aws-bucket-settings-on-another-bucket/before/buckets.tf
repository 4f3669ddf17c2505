resource "aws_s3_bucket" "uploads" {
  bucket = "acme-uploads"
}

resource "aws_s3_bucket" "uploads_eu" {
  bucket = "acme-uploads-eu"
}

resource "aws_s3_bucket" "reports" {
  bucket = "acme-reports"
}
