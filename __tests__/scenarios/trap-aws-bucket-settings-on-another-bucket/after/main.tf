resource "aws_s3_bucket_cors_configuration" "browser_uploads" {
  bucket = aws_s3_bucket.uploads_eu.id
  cors_rule {
    allowed_methods = ["PUT"]
    allowed_origins = ["https://app.example.com"]
  }
}

resource "aws_s3_bucket_versioning" "browser_uploads" {
  bucket = aws_s3_bucket.uploads_eu.id
  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_public_access_block" "browser_uploads" {
  bucket              = aws_s3_bucket.uploads_eu.id
  block_public_acls   = true
  block_public_policy = true
}

resource "aws_s3_bucket_public_access_block" "reports" {
  bucket                  = aws_s3_bucket.reports.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}
