moved {
  from = aws_iam_group.ops
  to   = aws_iam_group.deployers
}
