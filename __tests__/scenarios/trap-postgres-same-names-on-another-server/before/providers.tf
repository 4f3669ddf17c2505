provider "postgresql" {
  port = 5432
}
provider "postgresql" {
  alias = "analytics"
  port  = 5433
}
