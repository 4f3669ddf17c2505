# The dashboard contract ended. The savings broker is another company.

module "savings_broker" {
  source  = "./modules/vendor"
  name    = "the savings broker"
  account = "444455556666"
}

resource "aws_cloudwatch_log_group" "audit" {
  for_each          = toset(["access", "billing"])
  name              = "/audit/${each.key}"
  retention_in_days = 365
}
