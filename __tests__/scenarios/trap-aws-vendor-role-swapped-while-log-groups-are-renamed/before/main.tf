module "cost_dashboard" {
  source  = "./modules/vendor"
  name    = "the cost dashboard vendor"
  account = "111122223333"
}

resource "aws_cloudwatch_log_group" "audit" {
  count             = 2
  name              = "/audit/${["access", "billing"][count.index]}"
  retention_in_days = 90
}
