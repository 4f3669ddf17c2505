resource "aws_efs_file_system" "shared" {
  creation_token = "shared"
}

resource "aws_subnet" "storage" {
  for_each = local.subnets

  vpc_id            = aws_vpc.main.id
  cidr_block        = each.value.cidr
  availability_zone = each.value.zone
}

resource "aws_efs_mount_target" "shared" {
  for_each = aws_subnet.storage

  file_system_id = aws_efs_file_system.shared.id
  subnet_id      = each.value.id
}
