moved {
  from = aws_network_interface.one
  to   = aws_network_interface.vpn
}

moved {
  from = aws_network_interface.two
  to   = aws_network_interface.firewall
}
