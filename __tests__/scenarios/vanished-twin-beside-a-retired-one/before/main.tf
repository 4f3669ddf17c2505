resource "aws_eip" "vpn" {
  domain = "vpc"
}

resource "aws_eip" "ftp" {
  domain = "vpc"
}

output "vpn_allocation" { value = aws_eip.vpn.id }
