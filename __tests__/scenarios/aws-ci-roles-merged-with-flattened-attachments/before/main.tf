resource "aws_iam_role" "reader" {
  name               = "ci-plan"
  assume_role_policy = local.trust
}

resource "aws_iam_role" "writer" {
  name               = "ci-apply"
  assume_role_policy = local.trust
}

resource "aws_iam_role_policy_attachment" "reader" {
  role       = aws_iam_role.reader.name
  policy_arn = aws_iam_policy.ci["state"].arn
}

resource "aws_iam_role_policy_attachment" "writer" {
  count      = 3
  role       = aws_iam_role.writer.id
  policy_arn = aws_iam_policy.ci[["state", "release", "logs"][count.index]].arn
}
