resource "aws_eip" "egress" {
  count = 2

  domain = "vpc"
}
