variable "group" {}
variable "log_actions" {}
variable "policy_arn" {}

resource "aws_iam_group_policy" "logs" {
  name_prefix = "read-logs-"
  group       = var.group
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = var.log_actions, Resource = "*" }]
  })
}

resource "aws_iam_group_policy_attachment" "this" {
  group      = var.group
  policy_arn = var.policy_arn
}
