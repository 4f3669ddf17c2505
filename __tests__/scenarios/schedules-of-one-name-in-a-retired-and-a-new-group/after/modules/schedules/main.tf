variable "group" {}
variable "schedules" {}
variable "topic_arn" {}
variable "role_arn" {}

resource "aws_scheduler_schedule_group" "this" {
  name = var.group
}

resource "aws_scheduler_schedule" "this" {
  for_each            = var.schedules
  name                = each.key
  group_name          = aws_scheduler_schedule_group.this.name
  schedule_expression = each.value

  flexible_time_window {
    mode = "OFF"
  }

  target {
    arn      = var.topic_arn
    role_arn = var.role_arn
  }
}
