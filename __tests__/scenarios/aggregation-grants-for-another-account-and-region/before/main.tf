resource "aws_config_aggregate_authorization" "security" {
  account_id            = "310000000001"
  authorized_aws_region = "eu-west-1"
}

resource "aws_config_aggregate_authorization" "auditor" {
  account_id            = "310000000002"
  authorized_aws_region = "eu-west-1"
}

resource "aws_config_aggregate_authorization" "finance" {
  account_id            = "310000000003"
  authorized_aws_region = "us-east-2"
}

resource "aws_config_configuration_aggregator" "main" {
  name = "workloads"

  account_aggregation_source {
    account_ids = ["310000000010"]
    regions     = ["us-east-1"]
  }
}
