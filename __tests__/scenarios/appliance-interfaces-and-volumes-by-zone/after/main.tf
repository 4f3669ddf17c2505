resource "aws_vpc" "main" {
  cidr_block = "10.60.0.0/16"
}

resource "aws_security_group" "management" {
  name_prefix = "appliance-admin-"
  vpc_id      = aws_vpc.main.id
  tags        = { Role = "management" }
}

module "appliance" {
  source   = "./modules/appliance"
  for_each = { a = "10.60.1.0/24", c = "10.60.0.0/24" }

  zone           = "us-east-1${each.key}"
  cidr           = each.value
  vpc_id         = aws_vpc.main.id
  admin_group_id = aws_security_group.management.id
}
