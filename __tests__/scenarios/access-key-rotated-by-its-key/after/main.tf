resource "aws_iam_user" "ci" {
  name = "ci"
}

locals {
  generation = "2027-q1"
}
resource "aws_iam_access_key" "ci" {
  for_each = toset([local.generation])
  user     = aws_iam_user.ci.name
}

resource "aws_ssm_parameter" "key" {
  name  = "/ci/key"
  type  = "SecureString"
  value = aws_iam_access_key.ci[local.generation].secret
}
