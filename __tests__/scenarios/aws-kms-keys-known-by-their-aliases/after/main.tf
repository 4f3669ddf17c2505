module "key" {
  source   = "./modules/key"
  for_each = toset(["audit", "exports", "payments"])
  purpose  = each.key
}

resource "aws_cloudwatch_log_group" "audit" {
  name       = "/platform/audit"
  kms_key_id = module.key["audit"].arn
}
