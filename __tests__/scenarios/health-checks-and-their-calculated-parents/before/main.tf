locals {
  sites = ["east", "west"]
}

resource "aws_route53_health_check" "web" {
  count             = length(local.sites)
  fqdn              = "${local.sites[count.index]}.origin.example.com"
  type              = "HTTPS"
  port              = 443
  resource_path     = "/healthz"
  failure_threshold = 5
  request_interval  = 30
}

resource "aws_route53_health_check" "mail" {
  count             = length(local.sites)
  fqdn              = "${local.sites[count.index]}.origin.example.com"
  type              = "TCP"
  port              = 587
  failure_threshold = 5
  request_interval  = 30
}

resource "aws_route53_health_check" "site_up" {
  count                  = length(local.sites)
  type                   = "CALCULATED"
  child_health_threshold = 2
  child_healthchecks     = [aws_route53_health_check.web[count.index].id, aws_route53_health_check.mail[count.index].id]
}
