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

resource "aws_organizations_policy" "stay" {
  name = "deny-leaving"
  content = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Deny", Action = "organizations:LeaveOrganization", Resource = "*" }]
  })
}

resource "aws_organizations_organizational_unit" "workloads_prod" {
  name      = "Prod"
  parent_id = aws_organizations_organizational_unit.workloads.id
}

resource "aws_organizations_policy_attachment" "workloads_prod" {
  policy_id = aws_organizations_policy.stay.id
  target_id = aws_organizations_organizational_unit.workloads_prod.id
}

resource "aws_organizations_organizational_unit" "workloads_test" {
  name      = "Test"
  parent_id = aws_organizations_organizational_unit.workloads.id
}

resource "aws_organizations_policy_attachment" "workloads_test" {
  policy_id = aws_organizations_policy.stay.id
  target_id = aws_organizations_organizational_unit.workloads_test.id
}

resource "aws_organizations_organizational_unit" "security_test" {
  name      = "Test"
  parent_id = aws_organizations_organizational_unit.security.id
}

resource "aws_organizations_policy_attachment" "security_test" {
  policy_id = aws_organizations_policy.stay.id
  target_id = aws_organizations_organizational_unit.security_test.id
}
