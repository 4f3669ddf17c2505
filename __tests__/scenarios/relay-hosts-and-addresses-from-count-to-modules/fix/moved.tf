moved {
  from = aws_network_interface.relay[0]
  to   = module.relay["transactional"].aws_network_interface.this
}

moved {
  from = aws_instance.relay[0]
  to   = module.relay["transactional"].aws_instance.this
}

moved {
  from = aws_eip.relay[0]
  to   = module.relay["transactional"].aws_eip.this
}

moved {
  from = aws_network_interface.relay[1]
  to   = module.relay["bulk"].aws_network_interface.this
}

moved {
  from = aws_instance.relay[1]
  to   = module.relay["bulk"].aws_instance.this
}

moved {
  from = aws_eip.relay[1]
  to   = module.relay["bulk"].aws_eip.this
}
