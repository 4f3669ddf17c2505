resource "aws_s3_bucket" "manual" {
  bucket_prefix = "example-docs-"
}

resource "aws_s3_bucket_cors_configuration" "manual" {
  bucket = aws_s3_bucket.manual.id

  cors_rule {
    allowed_methods = ["GET"]
    allowed_origins = ["https://www.example.com"]
    max_age_seconds = 300
  }
}

resource "aws_s3_bucket_website_configuration" "manual" {
  bucket = aws_s3_bucket.manual.bucket

  index_document {
    suffix = "index.html"
  }
}

resource "aws_s3_object" "manual_robots" {
  bucket  = aws_s3_bucket.manual.id
  key     = "robots.txt"
  content = "User-agent: *\nAllow: /\n"
}

resource "aws_s3_object" "manual_health" {
  bucket  = aws_s3_bucket.manual.id
  key     = "health.txt"
  content = "ok\n"
}

resource "aws_s3_bucket" "preview" {
  bucket_prefix = "example-docs-next-"
}

resource "aws_s3_bucket_cors_configuration" "preview" {
  bucket = aws_s3_bucket.preview.id

  cors_rule {
    allowed_methods = ["GET"]
    allowed_origins = ["https://www.example.com"]
    max_age_seconds = 300
  }
}

resource "aws_s3_bucket_website_configuration" "preview" {
  bucket = aws_s3_bucket.preview.bucket

  index_document {
    suffix = "index.html"
  }
}

resource "aws_s3_object" "preview_robots" {
  bucket  = aws_s3_bucket.preview.id
  key     = "robots.txt"
  content = "User-agent: *\nAllow: /\n"
}

resource "aws_s3_object" "preview_health" {
  bucket  = aws_s3_bucket.preview.id
  key     = "health.txt"
  content = "ok\n"
}
