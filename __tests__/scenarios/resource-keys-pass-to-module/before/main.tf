locals {
  teams = toset(["risk", "finance", "growth"])
}

resource "aws_glue_catalog_database" "team" {
  for_each = local.teams

  name = "lake_${each.key}"
}

resource "aws_iam_group" "team" {
  for_each = local.teams

  name = "${each.key}-analysts"
}

resource "random_password" "dashboard" {
  for_each = local.teams

  length = 24
}
