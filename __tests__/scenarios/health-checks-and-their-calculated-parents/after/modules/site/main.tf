variable "host" {
  type = string
}

variable "probes" {
  type = map(object({ type = string, port = number, path = optional(string) }))
}

resource "aws_route53_health_check" "probe" {
  for_each = var.probes

  fqdn              = var.host
  type              = each.value.type
  port              = each.value.port
  resource_path     = each.value.path
  failure_threshold = 3
  request_interval  = 30
  tags              = { Name = "${var.host} ${each.key}" }
}

resource "aws_route53_health_check" "all" {
  type                   = "CALCULATED"
  child_health_threshold = length(var.probes)
  child_healthchecks     = [for probe in aws_route53_health_check.probe : probe.id]
  tags                   = { Name = var.host }
}
