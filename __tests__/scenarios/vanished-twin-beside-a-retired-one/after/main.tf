resource "aws_eip" "vpn" {
  domain = "vpc"
}

output "vpn_allocation" { value = aws_eip.vpn.id }
