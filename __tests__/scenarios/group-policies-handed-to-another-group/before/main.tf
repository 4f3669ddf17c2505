resource "aws_iam_group" "oncall" {
  name = "oncall"
}

resource "aws_iam_group" "support" {
  name = "support"
}

resource "aws_iam_group" "auditors" {
  name = "auditors"
}

resource "aws_iam_policy" "dashboards" {
  name_prefix = "dashboards-"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "cloudwatch:GetDashboard", Resource = "*" }]
  })
}

resource "aws_iam_group_policy" "oncall_logs" {
  name_prefix = "read-logs-"
  group       = aws_iam_group.oncall.name
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["logs:GetLogEvents"], Resource = "*" }]
  })
}

resource "aws_iam_group_policy_attachment" "oncall_dashboards" {
  group      = aws_iam_group.oncall.name
  policy_arn = aws_iam_policy.dashboards.arn
}

resource "aws_iam_group_policy" "support_logs" {
  name_prefix = "read-logs-"
  group       = aws_iam_group.support.name
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["logs:GetLogEvents"], Resource = "*" }]
  })
}

resource "aws_iam_group_policy_attachment" "support_dashboards" {
  group      = aws_iam_group.support.name
  policy_arn = aws_iam_policy.dashboards.arn
}
