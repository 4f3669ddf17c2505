moved {
  from = aws_ssm_document.task[0]
  to   = module.runbook["rotate-logs.sh"].aws_ssm_document.this
}

moved {
  from = aws_ssm_parameter.task[0]
  to   = module.runbook["rotate-logs.sh"].aws_ssm_parameter.pointer
}

moved {
  from = aws_ssm_document.task[1]
  to   = module.runbook["flush-cache.sh"].aws_ssm_document.this
}

moved {
  from = aws_ssm_parameter.task[1]
  to   = module.runbook["flush-cache.sh"].aws_ssm_parameter.pointer
}

moved {
  from = aws_ssm_document.task[2]
  to   = module.runbook["report-disk.sh"].aws_ssm_document.this
}

moved {
  from = aws_ssm_parameter.task[2]
  to   = module.runbook["report-disk.sh"].aws_ssm_parameter.pointer
}
