resource "aws_cloudwatch_log_group" "service" {
  for_each = toset(["cart", "search"])
  name     = "/ecs/${each.key}"
}
