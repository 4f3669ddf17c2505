resource "aws_iam_role" "service" {
  for_each = toset(["billing", "exporter", "auditor"])
  name     = "svc-${each.key}"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ecs-tasks.amazonaws.com" } }]
  })
}

module "key" {
  source = "./modules/key"
  for_each = {
    archive  = { alias = "backups", users = [] }
    finance  = { alias = "invoices", users = ["billing"] }
    outbound = { alias = "exports", users = ["auditor"] }
  }
  alias    = "prod/${each.value.alias}"
  grantees = [for user in each.value.users : aws_iam_role.service[user].arn]
}
