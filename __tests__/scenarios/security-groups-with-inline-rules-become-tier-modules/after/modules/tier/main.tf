variable "tier" {}
variable "vpc_id" {}
variable "ports" {}

variable "cidrs" {
  default = []
}

variable "callers" {
  default = []
}

resource "aws_security_group" "this" {
  name_prefix = "booking-"
  vpc_id      = var.vpc_id

  dynamic "ingress" {
    for_each = var.ports
    content {
      description     = "${var.tier} on ${ingress.value}"
      from_port       = ingress.value
      to_port         = ingress.value
      protocol        = "6"
      cidr_blocks     = var.cidrs
      security_groups = var.callers
    }
  }

  tags = { Name = "booking-${var.tier}", Tier = var.tier }
}

output "id" {
  value = aws_security_group.this.id
}
