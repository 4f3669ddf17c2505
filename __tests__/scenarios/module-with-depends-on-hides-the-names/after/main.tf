resource "aws_cloudwatch_log_group" "base" {
  name = "base"
}

module "messaging" {
  source     = "./events"
  depends_on = [aws_cloudwatch_log_group.base]
}
