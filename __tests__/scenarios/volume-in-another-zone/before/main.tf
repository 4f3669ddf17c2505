locals {
  zones = ["us-east-1c", "us-east-1b", "us-east-1a"]
}

resource "aws_ebs_volume" "data" {
  count = length(local.zones)

  availability_zone = local.zones[count.index]
  type              = "gp3"
  size              = 100
  tags              = { Name = "broker-data" }
}
