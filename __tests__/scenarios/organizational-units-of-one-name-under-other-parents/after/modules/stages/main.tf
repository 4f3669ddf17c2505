variable "parent_id" {}
variable "stages" {}
variable "policy_id" {}

resource "aws_organizations_organizational_unit" "this" {
  for_each  = toset(var.stages)
  name      = each.key
  parent_id = var.parent_id
}

resource "aws_organizations_policy_attachment" "this" {
  for_each  = aws_organizations_organizational_unit.this
  policy_id = var.policy_id
  target_id = each.value.id
}
