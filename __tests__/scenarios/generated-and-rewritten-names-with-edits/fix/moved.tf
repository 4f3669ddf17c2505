moved {
  from = aws_efs_file_system.fs1
  to   = aws_efs_file_system.uploads
}

moved {
  from = aws_efs_file_system.fs2
  to   = aws_efs_file_system.builds
}

moved {
  from = aws_efs_access_point.ap1
  to   = aws_efs_access_point.uploads
}

moved {
  from = aws_efs_access_point.ap2
  to   = aws_efs_access_point.builds
}

moved {
  from = aws_route53_record.files
  to   = aws_route53_record.downloads
}

moved {
  from = aws_dynamodb_table.locks
  to   = aws_dynamodb_table.file_locks
}
