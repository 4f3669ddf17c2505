variable "name" {}
variable "disposable" {}

resource "aws_cognito_user_pool" "customers" {
  name                = "${var.name}-customers"
  deletion_protection = var.disposable ? "INACTIVE" : "ACTIVE"
}

resource "aws_backup_vault" "this" {
  name          = "${var.name}-vault"
  force_destroy = var.disposable
}
