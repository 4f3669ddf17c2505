resource "aws_s3_bucket" "uploads" {
  bucket = "example-uploads"
}

resource "aws_s3_bucket" "exports" {
  bucket = "example-exports"
}

resource "aws_s3_bucket" "scans" {
  bucket = "example-scans"
}

resource "aws_sns_topic" "files" {
  name = "file-events"
}

module "intake" {
  source = "./modules/intake"
  for_each = {
    customers = { bucket = aws_s3_bucket.uploads.id, deletions = true }
    mailroom  = { bucket = aws_s3_bucket.scans.id, deletions = false }
  }

  bucket    = each.value.bucket
  events    = concat(["s3:ObjectCreated:*"], each.value.deletions ? ["s3:ObjectRemoved:*"] : [])
  topic_arn = aws_sns_topic.files.arn
}
