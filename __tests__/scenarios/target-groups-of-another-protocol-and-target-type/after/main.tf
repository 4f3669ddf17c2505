resource "aws_vpc" "voice" {
  cidr_block = "10.61.0.0/16"
}

locals {
  groups = {
    admin    = { port = 8443, protocol = "HTTPS" }
    turn     = { port = 3478, protocol = "UDP" }
    sip      = { port = 5060, protocol = "TCP" }
    recorder = { port = 9000, protocol = "TCP" }
  }
}

resource "aws_lb_target_group" "service" {
  for_each = local.groups

  name_prefix          = "voice-"
  vpc_id               = aws_vpc.voice.id
  port                 = each.value.port
  protocol             = each.value.protocol
  target_type          = "ip"
  deregistration_delay = 60
  tags                 = { Service = each.key }
}
