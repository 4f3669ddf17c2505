variable "name" { type = string }

resource "aws_glue_catalog_database" "this" {
  name = "lake_${var.name}"
}

resource "aws_iam_group" "this" {
  name = "${var.name}-analysts"
}

resource "random_password" "dashboard" {
  length = 24
}
