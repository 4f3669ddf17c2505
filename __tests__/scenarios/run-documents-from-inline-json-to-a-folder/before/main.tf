locals {
  tasks = [
    { name = "ops-RotateLogs", command = "logrotate /etc/logrotate.conf" },
    { name = "ops-FlushCache", command = "systemctl restart varnish" },
    { name = "ops-ReportDisk", command = "df" },
  ]
}

resource "aws_ssm_document" "task" {
  count         = length(local.tasks)
  name          = local.tasks[count.index].name
  document_type = "Command"
  content = jsonencode({
    schemaVersion = "2.2"
    description   = "Routine task"
    mainSteps     = [{ action = "aws:runShellScript", name = "run", inputs = { runCommand = [local.tasks[count.index].command] } }]
  })
}

resource "aws_ssm_parameter" "task" {
  count = length(local.tasks)
  name  = "/runbooks/${lower(aws_ssm_document.task[count.index].name)}"
  type  = "String"
  value = aws_ssm_document.task[count.index].arn
}
