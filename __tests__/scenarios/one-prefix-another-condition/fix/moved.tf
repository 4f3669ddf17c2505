moved {
  from = aws_iam_role.fn
  to   = aws_iam_role.this["functions"]
}
