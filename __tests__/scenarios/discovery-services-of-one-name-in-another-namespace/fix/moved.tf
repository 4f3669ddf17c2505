moved {
  from = aws_service_discovery_private_dns_namespace.stage
  to   = module.discovery["staging"].aws_service_discovery_private_dns_namespace.this
}

moved {
  from = aws_service_discovery_service.stage_cart
  to   = module.discovery["staging"].aws_service_discovery_service.this["cart"]
}

moved {
  from = aws_service_discovery_private_dns_namespace.prod
  to   = module.discovery["live"].aws_service_discovery_private_dns_namespace.this
}

moved {
  from = aws_service_discovery_service.prod_cart
  to   = module.discovery["live"].aws_service_discovery_service.this["cart"]
}
