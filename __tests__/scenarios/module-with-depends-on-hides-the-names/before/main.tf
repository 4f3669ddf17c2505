resource "aws_cloudwatch_log_group" "log" {
  name = "base"
}

module "events" {
  source     = "./events"
  depends_on = [aws_cloudwatch_log_group.log]
}
