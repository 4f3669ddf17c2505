locals {
  checks = {
    storefront = { host = "shop", type = "HTTPS", port = 443 }
    redirect   = { host = "shop", type = "TCP", port = 80 }
    backend    = { host = "api", type = "HTTPS", port = 443 }
    partners   = { host = "partners", type = "HTTPS", port = 443 }
  }
}

resource "aws_route53_health_check" "this" {
  for_each = local.checks

  fqdn              = "${each.value.host}.example.com"
  type              = each.value.type
  port              = each.value.port
  resource_path     = each.value.type == "TCP" ? null : "/ready"
  failure_threshold = 3
  request_interval  = 30
}
