locals {
  zones = ["us-east-1c", "us-east-1d", "us-east-1a"]
}

resource "aws_ebs_volume" "data" {
  for_each = toset(local.zones)

  availability_zone = each.key
  type              = "gp3"
  size              = 200
  tags              = { Name = "broker-data" }
}
