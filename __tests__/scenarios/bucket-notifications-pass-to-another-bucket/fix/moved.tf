moved {
  from = aws_s3_bucket_notification.uploads
  to   = module.intake["customers"].aws_s3_bucket_notification.this
}

moved {
  from = aws_s3_bucket_server_side_encryption_configuration.uploads
  to   = module.intake["customers"].aws_s3_bucket_server_side_encryption_configuration.this
}
