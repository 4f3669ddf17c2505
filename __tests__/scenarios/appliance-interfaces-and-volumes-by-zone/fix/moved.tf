moved {
  from = aws_security_group.admin
  to   = aws_security_group.management
}

moved {
  from = aws_subnet.appliance[0]
  to   = module.appliance["c"].aws_subnet.this
}

moved {
  from = aws_network_interface.management[0]
  to   = module.appliance["c"].aws_network_interface.eth0
}

moved {
  from = aws_network_interface.traffic[0]
  to   = module.appliance["c"].aws_network_interface.eth1
}

moved {
  from = aws_network_interface_sg_attachment.admin[0]
  to   = module.appliance["c"].aws_network_interface_sg_attachment.eth0
}

moved {
  from = aws_ebs_volume.scratch[0]
  to   = module.appliance["c"].aws_ebs_volume.this
}

moved {
  from = aws_subnet.appliance[1]
  to   = module.appliance["a"].aws_subnet.this
}

moved {
  from = aws_network_interface.management[1]
  to   = module.appliance["a"].aws_network_interface.eth0
}

moved {
  from = aws_network_interface.traffic[1]
  to   = module.appliance["a"].aws_network_interface.eth1
}

moved {
  from = aws_network_interface_sg_attachment.admin[1]
  to   = module.appliance["a"].aws_network_interface_sg_attachment.eth0
}

moved {
  from = aws_ebs_volume.scratch[1]
  to   = module.appliance["a"].aws_ebs_volume.this
}
