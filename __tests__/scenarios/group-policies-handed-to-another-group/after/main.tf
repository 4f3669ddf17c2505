resource "aws_iam_group" "oncall" {
  name = "oncall"
}

resource "aws_iam_group" "support" {
  name = "support"
}

resource "aws_iam_group" "auditors" {
  name = "auditors"
}

resource "aws_iam_policy" "view" {
  name_prefix = "dashboards-"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["cloudwatch:GetDashboard"], Resource = "*" }]
  })
  tags = { Scope = "read" }
}

module "observer" {
  source = "./modules/observer"
  for_each = {
    review  = { group = aws_iam_group.auditors.name, actions = ["logs:GetLogEvents"] }
    respond = { group = aws_iam_group.oncall.name, actions = ["logs:GetLogEvents", "logs:StartQuery"] }
  }

  group       = each.value.group
  log_actions = each.value.actions
  policy_arn  = aws_iam_policy.view.arn
}
