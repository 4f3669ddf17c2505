resource "aws_s3_bucket" "data" {
  for_each = toset(["exports", "media", "uploads"])
  bucket   = "harbour-${each.key}"
}

resource "aws_s3_bucket" "audit" {
  bucket = "harbour-audit"
}

resource "aws_s3_bucket_inventory" "exports" {
  bucket                   = aws_s3_bucket.data["exports"].id
  name                     = "everything"
  included_object_versions = "All"
  schedule {
    frequency = "Daily"
  }
  destination {
    bucket {
      format     = "CSV"
      bucket_arn = aws_s3_bucket.audit.arn
    }
  }
}

resource "aws_s3_bucket_accelerate_configuration" "exports" {
  bucket = aws_s3_bucket.data["exports"].id
  status = "Enabled"
}

resource "aws_s3_bucket_inventory" "media" {
  bucket                   = aws_s3_bucket.data["media"].id
  name                     = "everything"
  included_object_versions = "All"
  schedule {
    frequency = "Weekly"
  }
  destination {
    bucket {
      format     = "CSV"
      bucket_arn = aws_s3_bucket.audit.arn
    }
  }
}

resource "aws_s3_bucket_accelerate_configuration" "media" {
  bucket = aws_s3_bucket.data["media"].id
  status = "Enabled"
}
