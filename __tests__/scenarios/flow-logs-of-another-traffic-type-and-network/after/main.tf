resource "aws_vpc" "core" {
  cidr_block = "10.20.0.0/16"
}

resource "aws_vpc" "edge" {
  cidr_block = "10.21.0.0/16"
}

resource "aws_s3_bucket" "flows" {
  for_each = toset(["security", "capacity"])
  bucket   = "example-flows-${each.key}"
}

locals {
  vpc_ids  = { core = aws_vpc.core.id, edge = aws_vpc.edge.id }
  captures = { core = ["REJECT", "ALL"], edge = ["REJECT", "ACCEPT"] }
  flow_logs = merge([
    for vpc, types in local.captures : { for type in types : "${vpc}/${lower(type)}" => { vpc = vpc, type = type } }
  ]...)
}

resource "aws_flow_log" "this" {
  for_each = local.flow_logs

  vpc_id               = local.vpc_ids[each.value.vpc]
  traffic_type         = each.value.type
  log_destination_type = "s3"
  log_destination      = aws_s3_bucket.flows[each.value.type == "REJECT" ? "security" : "capacity"].arn
  tags                 = { Name = each.key }
}
