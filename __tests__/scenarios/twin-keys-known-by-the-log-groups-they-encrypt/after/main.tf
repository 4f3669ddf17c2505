locals {
  groups = {
    "/bastion/sessions" = "audit"
    "/gateway/access"   = "traffic"
  }
}

module "key" {
  source   = "./modules/log-key"
  for_each = toset(values(local.groups))

  purpose = each.key
}

resource "aws_cloudwatch_log_group" "encrypted" {
  for_each = local.groups

  name              = each.key
  retention_in_days = 365
  kms_key_id        = module.key[each.value].arn
}
