moved {
  from = aws_iam_role.reader
  to   = aws_iam_role.stage["plan"]
}

moved {
  from = aws_iam_role.writer
  to   = aws_iam_role.stage["apply"]
}

moved {
  from = aws_iam_role_policy_attachment.reader
  to   = aws_iam_role_policy_attachment.grant["plan/state"]
}

moved {
  from = aws_iam_role_policy_attachment.writer[0]
  to   = aws_iam_role_policy_attachment.grant["apply/state"]
}

moved {
  from = aws_iam_role_policy_attachment.writer[1]
  to   = aws_iam_role_policy_attachment.grant["apply/release"]
}

moved {
  from = aws_iam_role_policy_attachment.writer[2]
  to   = aws_iam_role_policy_attachment.grant["apply/logs"]
}
