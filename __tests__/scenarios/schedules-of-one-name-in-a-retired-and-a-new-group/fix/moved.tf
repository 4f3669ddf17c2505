moved {
  from = aws_scheduler_schedule_group.billing
  to   = module.schedules["billing"].aws_scheduler_schedule_group.this
}

moved {
  from = aws_scheduler_schedule.invoice_run
  to   = module.schedules["billing"].aws_scheduler_schedule.this["nightly"]
}

moved {
  from = aws_scheduler_schedule.dunning
  to   = module.schedules["billing"].aws_scheduler_schedule.this["weekly"]
}
