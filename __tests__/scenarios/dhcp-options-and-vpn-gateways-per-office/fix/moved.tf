moved {
  from = aws_vpc.hq
  to   = module.office["lisbon"].aws_vpc.this
}

moved {
  from = aws_vpc_dhcp_options.hq
  to   = module.office["lisbon"].aws_vpc_dhcp_options.corp
}

moved {
  from = aws_vpc_dhcp_options_association.hq
  to   = module.office["lisbon"].aws_vpc_dhcp_options_association.corp
}

moved {
  from = aws_vpn_gateway.hq
  to   = module.office["lisbon"].module.vpn.aws_vpn_gateway.this
}

moved {
  from = aws_vpn_gateway_attachment.hq
  to   = module.office["lisbon"].module.vpn.aws_vpn_gateway_attachment.this
}

moved {
  from = aws_vpc.branch
  to   = module.office["porto"].aws_vpc.this
}

moved {
  from = aws_vpc_dhcp_options.branch
  to   = module.office["porto"].aws_vpc_dhcp_options.corp
}

moved {
  from = aws_vpc_dhcp_options_association.branch
  to   = module.office["porto"].aws_vpc_dhcp_options_association.corp
}

moved {
  from = aws_vpn_gateway.branch
  to   = module.office["porto"].module.vpn.aws_vpn_gateway.this
}

moved {
  from = aws_vpn_gateway_attachment.branch
  to   = module.office["porto"].module.vpn.aws_vpn_gateway_attachment.this
}
