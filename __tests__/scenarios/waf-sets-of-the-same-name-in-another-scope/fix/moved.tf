moved {
  from = aws_wafv2_ip_set.office
  to   = module.regional.aws_wafv2_ip_set.this["office"]
}
