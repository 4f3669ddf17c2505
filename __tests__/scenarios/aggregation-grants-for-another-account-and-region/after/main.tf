locals {
  collectors = {
    soc     = { account = "310000000001", region = "eu-west-1" }
    auditor = { account = "310000000007", region = "eu-west-1" }
    finance = { account = "310000000003", region = "us-west-2" }
  }
}

resource "aws_config_aggregate_authorization" "collector" {
  for_each = local.collectors

  account_id            = each.value.account
  authorized_aws_region = each.value.region
  tags                  = { Collector = each.key }
}

resource "aws_config_configuration_aggregator" "workloads" {
  name = "workloads"

  account_aggregation_source {
    account_ids = ["310000000010", "310000000011"]
    regions     = ["us-east-1", "us-west-2"]
  }
}
