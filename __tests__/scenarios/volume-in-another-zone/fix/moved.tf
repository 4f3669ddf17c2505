moved {
  from = aws_ebs_volume.data[0]
  to   = aws_ebs_volume.data["us-east-1c"]
}

moved {
  from = aws_ebs_volume.data[2]
  to   = aws_ebs_volume.data["us-east-1a"]
}
