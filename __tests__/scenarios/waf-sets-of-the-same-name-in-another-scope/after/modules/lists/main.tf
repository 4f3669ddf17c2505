variable "scope" {}
variable "ip_sets" {}
variable "match_scanners" {}

resource "aws_wafv2_ip_set" "this" {
  for_each           = var.ip_sets
  name               = each.key
  scope              = var.scope
  ip_address_version = "IPV4"
  addresses          = each.value
}

resource "aws_wafv2_regex_pattern_set" "scanners" {
  count = var.match_scanners ? 1 : 0
  name  = "scanner-paths"
  scope = var.scope

  regular_expression {
    regex_string = "^/wp-admin"
  }
}
