variable "vpc_id" { type = string }
variable "subnets" { type = map(object({ cidr = string, zone = string })) }

resource "aws_efs_file_system" "this" {
  creation_token = "shared"
}

resource "aws_subnet" "this" {
  for_each = var.subnets

  vpc_id            = var.vpc_id
  cidr_block        = each.value.cidr
  availability_zone = each.value.zone
}

resource "aws_efs_mount_target" "this" {
  for_each = aws_subnet.this

  file_system_id = aws_efs_file_system.this.id
  subnet_id      = each.value.id
}
