moved {
  from = aws_vpc.hub
  to   = module.hub.aws_vpc.hub
}

moved {
  from = aws_vpc.spoke
  to   = module.hub.aws_vpc.spoke
}

moved {
  from = aws_subnet.a
  to   = module.hub.aws_subnet.private
}

moved {
  from = aws_route_table.a
  to   = module.hub.aws_route_table.private
}

moved {
  from = aws_route_table.b
  to   = module.hub.aws_route_table.isolated
}

moved {
  from = aws_vpc_peering_connection.p
  to   = module.hub.aws_vpc_peering_connection.to_spoke
}

moved {
  from = aws_route.peer
  to   = module.hub.aws_route.main_peer
}

moved {
  from = aws_vpc_endpoint.gw
  to   = module.hub.aws_vpc_endpoint.gateway
}

moved {
  from = aws_network_interface.eni
  to   = module.hub.aws_network_interface.appliance
}

moved {
  from = aws_eip.eni
  to   = module.hub.aws_eip.appliance
}

moved {
  from = aws_eip_association.eni
  to   = module.hub.aws_eip_association.appliance
}

moved {
  from = aws_cloudwatch_log_group.flow
  to   = module.hub.aws_cloudwatch_log_group.main_flow
}

moved {
  from = aws_iam_role.flow
  to   = module.hub.aws_iam_role.main_flow
}

moved {
  from = aws_flow_log.f
  to   = module.hub.aws_flow_log.audit
}

moved {
  from = aws_vpc_dhcp_options.d
  to   = module.hub.aws_vpc_dhcp_options.main_d
}

moved {
  from = aws_egress_only_internet_gateway.e
  to   = module.hub.aws_egress_only_internet_gateway.main_e
}
