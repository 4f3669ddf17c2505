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

resource "aws_flow_log" "denied" {
  vpc_id               = aws_vpc.core.id
  traffic_type         = "REJECT"
  log_destination_type = "s3"
  log_destination      = aws_s3_bucket.flows["security"].arn
}

resource "aws_flow_log" "perimeter" {
  vpc_id               = aws_vpc.edge.id
  traffic_type         = "REJECT"
  log_destination_type = "s3"
  log_destination      = aws_s3_bucket.flows["security"].arn
}

resource "aws_flow_log" "allowed" {
  vpc_id               = aws_vpc.core.id
  traffic_type         = "ACCEPT"
  log_destination_type = "s3"
  log_destination      = aws_s3_bucket.flows["capacity"].arn
}
