module "page" {
  source   = "../topic"
  severity = "critical"
}

module "ticket" {
  source   = "../topic"
  severity = "minor"
}
