module "error_watch" {
  source     = "./modules/signal"
  signal     = "errors"
  pattern    = "ERROR"
  log_groups = { for name, group in aws_cloudwatch_log_group.service : name => group.name }
}

module "oom_watch" {
  source     = "./modules/signal"
  signal     = "out-of-memory"
  pattern    = "OutOfMemoryError"
  log_groups = { for name, group in aws_cloudwatch_log_group.service : name => group.name }
}
