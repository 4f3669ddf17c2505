resource "aws_s3_bucket" "data" {
  for_each = toset(["exports", "media", "uploads"])
  bucket   = "harbour-${each.key}"
}

resource "aws_s3_bucket" "audit" {
  bucket = "harbour-audit"
}

module "busy_bucket" {
  source = "./modules/busy-bucket"
  count  = 2

  bucket    = aws_s3_bucket.data[["uploads", "media"][count.index]].id
  audit_arn = aws_s3_bucket.audit.arn
}
