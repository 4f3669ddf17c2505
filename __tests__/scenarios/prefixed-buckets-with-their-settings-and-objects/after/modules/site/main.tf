variable "name" {}
variable "files" {}

locals {
  bucket = aws_s3_bucket.this.id
}

resource "aws_s3_bucket" "this" {
  bucket_prefix = "example-${var.name}-"
  tags          = { Site = var.name }
}

resource "aws_s3_bucket_cors_configuration" "this" {
  bucket = local.bucket

  cors_rule {
    allowed_methods = ["GET", "HEAD"]
    allowed_origins = ["https://www.example.com"]
    max_age_seconds = 3600
  }
}

resource "aws_s3_bucket_website_configuration" "this" {
  bucket = local.bucket

  index_document {
    suffix = "index.html"
  }

  error_document {
    key = "404.html"
  }
}

resource "aws_s3_object" "file" {
  for_each     = var.files
  bucket       = local.bucket
  key          = each.key
  content      = each.value
  content_type = "text/plain"
}
