variable "domain" {}
variable "vpc_id" {}
variable "services" {}

resource "aws_service_discovery_private_dns_namespace" "this" {
  name = var.domain
  vpc  = var.vpc_id
}

resource "aws_service_discovery_service" "this" {
  for_each = toset(var.services)

  name = each.key

  dns_config {
    namespace_id = aws_service_discovery_private_dns_namespace.this.id

    dns_records {
      type = "A"
      ttl  = 10
    }
  }
}
