variable "name" {}
terraform {
  required_providers {
    postgresql = {
      source = "hashicorp/postgresql"
    }
  }
}

resource "postgresql_database" "this" {
  name             = var.name
  connection_limit = 80
}

resource "postgresql_schema" "app" {
  database = postgresql_database.this.name
  name     = "app"
}

resource "postgresql_schema" "audit" {
  database = postgresql_database.this.name
  name     = "audit"
}

resource "postgresql_extension" "this" {
  for_each = toset(["pg_trgm", "citext"])
  database = postgresql_database.this.name
  name     = each.key
}
