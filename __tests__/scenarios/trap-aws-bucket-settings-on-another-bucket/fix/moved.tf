moved {
  from = aws_s3_bucket_public_access_block.block
  to   = aws_s3_bucket_public_access_block.reports
}
