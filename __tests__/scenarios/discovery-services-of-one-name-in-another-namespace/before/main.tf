resource "aws_vpc" "env" {
  for_each = { staging = "10.80.0.0/16", live = "10.81.0.0/16" }

  cidr_block = each.value
}

resource "aws_service_discovery_private_dns_namespace" "stage" {
  name = "staging.shop.internal"
  vpc  = aws_vpc.env["staging"].id
}

resource "aws_service_discovery_private_dns_namespace" "prod" {
  name = "live.shop.internal"
  vpc  = aws_vpc.env["live"].id
}

resource "aws_service_discovery_service" "stage_cart" {
  name = "cart"

  dns_config {
    namespace_id = aws_service_discovery_private_dns_namespace.stage.id

    dns_records {
      type = "A"
      ttl  = 60
    }
  }
}

resource "aws_service_discovery_service" "prod_cart" {
  name = "cart"

  dns_config {
    namespace_id = aws_service_discovery_private_dns_namespace.prod.id

    dns_records {
      type = "A"
      ttl  = 60
    }
  }
}

resource "aws_service_discovery_service" "search" {
  name = "search"

  dns_config {
    namespace_id = aws_service_discovery_private_dns_namespace.stage.id

    dns_records {
      type = "A"
      ttl  = 60
    }
  }
}
