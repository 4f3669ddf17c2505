resource "aws_wafv2_ip_set" "office" {
  name               = "office"
  scope              = "REGIONAL"
  ip_address_version = "IPV4"
  addresses          = ["198.51.100.0/24"]
}

resource "aws_wafv2_ip_set" "blocked" {
  name               = "blocked"
  scope              = "REGIONAL"
  ip_address_version = "IPV4"
  addresses          = ["203.0.113.0/25", "192.0.2.17/32"]
}

resource "aws_wafv2_regex_pattern_set" "scanners" {
  name  = "scanner-paths"
  scope = "REGIONAL"

  regular_expression {
    regex_string = "^/wp-admin"
  }
}
