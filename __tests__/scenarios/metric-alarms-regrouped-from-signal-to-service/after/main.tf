module "monitoring" {
  source    = "./modules/service-alarms"
  for_each  = aws_cloudwatch_log_group.service
  service   = each.key
  log_group = each.value.name
  signals = {
    app    = { name = "errors", pattern = "?ERROR ?FATAL", threshold = 10 }
    memory = { name = "out-of-memory", pattern = "OutOfMemoryError", threshold = 0 }
  }
}
