moved {
  from = aws_efs_file_system.shared
  to   = module.storage.aws_efs_file_system.this
}

moved {
  from = aws_subnet.storage["first"]
  to   = module.storage.aws_subnet.this["first"]
}

moved {
  from = aws_efs_mount_target.shared["first"]
  to   = module.storage.aws_efs_mount_target.this["first"]
}
