variable "bucket" {}
variable "audit_arn" {}

resource "aws_s3_bucket_inventory" "this" {
  bucket                   = var.bucket
  name                     = "everything"
  included_object_versions = "All"
  schedule {
    frequency = "Daily"
  }
  destination {
    bucket {
      format     = "CSV"
      bucket_arn = var.audit_arn
    }
  }
}

resource "aws_s3_bucket_accelerate_configuration" "this" {
  bucket = var.bucket
  status = "Enabled"
}
