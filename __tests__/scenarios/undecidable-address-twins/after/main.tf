resource "aws_eip" "egress" {
  for_each = toset(["payments", "mail"])

  domain = "vpc"
}
