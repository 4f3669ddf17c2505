resource "aws_organizations_organization" "this" {
  feature_set = "ALL"
}

resource "aws_organizations_organizational_unit" "workloads" {
  name      = "Workloads"
  parent_id = aws_organizations_organization.this.roots[0].id
}

resource "aws_organizations_organizational_unit" "security" {
  name      = "Security"
  parent_id = aws_organizations_organization.this.roots[0].id
}

resource "aws_organizations_organizational_unit" "data" {
  name      = "Data"
  parent_id = aws_organizations_organization.this.roots[0].id
}

resource "aws_organizations_policy" "guardrail" {
  name        = "deny-leaving"
  description = "Accounts cannot leave"
  content = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Deny", Action = "organizations:LeaveOrganization", Resource = "*" }]
  })
}

module "stages" {
  source = "./modules/stages"
  for_each = {
    apps = { parent = aws_organizations_organizational_unit.workloads.id, stages = ["Prod", "Test"] }
    lake = { parent = aws_organizations_organizational_unit.data.id, stages = ["Test"] }
  }

  parent_id = each.value.parent
  stages    = each.value.stages
  policy_id = aws_organizations_policy.guardrail.id
}
