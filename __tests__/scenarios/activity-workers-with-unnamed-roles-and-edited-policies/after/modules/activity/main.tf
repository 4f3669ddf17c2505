variable "name" {}

resource "aws_iam_role" "task" {
  name_prefix = "worker-"
  description = "Works on ${var.name} tasks"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ecs-tasks.amazonaws.com" } }]
  })
}

resource "aws_sfn_activity" "this" {
  name = "payments-${var.name}"
  tags = { Team = "payments" }
}

data "aws_iam_policy_document" "work" {
  statement {
    actions   = ["states:GetActivityTask", "states:SendTaskHeartbeat"]
    resources = [aws_sfn_activity.this.id]
  }
}

resource "aws_iam_role_policy" "work" {
  role   = aws_iam_role.task.name
  policy = data.aws_iam_policy_document.work.json
}
