moved {
  from = aws_s3_object.index
  to   = aws_s3_object.site_index
}

moved {
  from = aws_cloudwatch_event_target.hourly
  to   = aws_cloudwatch_event_target.report_hourly
}
