moved {
  from = aws_s3_bucket_inventory.media
  to   = module.busy_bucket[1].aws_s3_bucket_inventory.this
}

moved {
  from = aws_s3_bucket_accelerate_configuration.media
  to   = module.busy_bucket[1].aws_s3_bucket_accelerate_configuration.this
}
