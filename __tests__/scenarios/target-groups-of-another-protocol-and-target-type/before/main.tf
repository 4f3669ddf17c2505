resource "aws_vpc" "voice" {
  cidr_block = "10.61.0.0/16"
}

resource "aws_lb_target_group" "console" {
  name_prefix = "voice-"
  vpc_id      = aws_vpc.voice.id
  port        = 8443
  protocol    = "HTTPS"
  target_type = "ip"
}

resource "aws_lb_target_group" "media" {
  name_prefix = "voice-"
  vpc_id      = aws_vpc.voice.id
  port        = 3478
  protocol    = "UDP"
  target_type = "ip"
}

resource "aws_lb_target_group" "sip" {
  name_prefix = "voice-"
  vpc_id      = aws_vpc.voice.id
  port        = 5060
  protocol    = "UDP"
  target_type = "ip"
}

resource "aws_lb_target_group" "recorder" {
  name_prefix = "voice-"
  vpc_id      = aws_vpc.voice.id
  port        = 9000
  protocol    = "TCP"
  target_type = "instance"
}
