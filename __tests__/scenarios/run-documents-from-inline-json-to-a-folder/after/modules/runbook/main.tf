variable "title" {}
variable "script" {}

resource "aws_ssm_document" "this" {
  name            = "ops-${var.title}"
  document_type   = "Command"
  document_format = "YAML"
  content = yamlencode({
    schemaVersion = "2.2"
    description   = var.title
    mainSteps     = [{ action = "aws:runShellScript", name = "run", inputs = { runCommand = split("\n", trimspace(var.script)) } }]
  })
}

resource "aws_ssm_parameter" "pointer" {
  name  = "/runbooks/${lower(aws_ssm_document.this.name)}"
  type  = "String"
  value = aws_ssm_document.this.arn
}
