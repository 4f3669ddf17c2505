moved {
  from = aws_s3_bucket.manual
  to   = module.site["docs"].aws_s3_bucket.this
}

moved {
  from = aws_s3_bucket_cors_configuration.manual
  to   = module.site["docs"].aws_s3_bucket_cors_configuration.this
}

moved {
  from = aws_s3_bucket_website_configuration.manual
  to   = module.site["docs"].aws_s3_bucket_website_configuration.this
}

moved {
  from = aws_s3_object.manual_robots
  to   = module.site["docs"].aws_s3_object.file["robots.txt"]
}

moved {
  from = aws_s3_object.manual_health
  to   = module.site["docs"].aws_s3_object.file["health.txt"]
}

moved {
  from = aws_s3_bucket.preview
  to   = module.site["docs-next"].aws_s3_bucket.this
}

moved {
  from = aws_s3_bucket_cors_configuration.preview
  to   = module.site["docs-next"].aws_s3_bucket_cors_configuration.this
}

moved {
  from = aws_s3_bucket_website_configuration.preview
  to   = module.site["docs-next"].aws_s3_bucket_website_configuration.this
}

moved {
  from = aws_s3_object.preview_robots
  to   = module.site["docs-next"].aws_s3_object.file["robots.txt"]
}

moved {
  from = aws_s3_object.preview_health
  to   = module.site["docs-next"].aws_s3_object.file["health.txt"]
}
