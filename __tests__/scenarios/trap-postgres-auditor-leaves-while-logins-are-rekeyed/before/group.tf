resource "postgresql_role" "readonly" {
  name = "readonly"
}
