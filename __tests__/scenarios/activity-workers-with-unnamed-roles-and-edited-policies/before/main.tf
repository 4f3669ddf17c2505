locals {
  steps = ["refund", "dispute"]
}

resource "aws_iam_role" "worker" {
  count       = length(local.steps)
  name_prefix = "worker-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ecs-tasks.amazonaws.com" } }]
  })
}

resource "aws_sfn_activity" "step" {
  count = length(local.steps)
  name  = "payments-${local.steps[count.index]}"
}

resource "aws_iam_role_policy" "poll" {
  count = length(local.steps)
  role  = aws_iam_role.worker[count.index].id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "states:GetActivityTask", Resource = aws_sfn_activity.step[count.index].id }]
  })
}
