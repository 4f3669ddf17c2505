variable "teams" {
  type    = set(string)
  default = ["finance", "marketing", "support"]
}

locals {
  teams = sort(var.teams)
}

resource "aws_glue_catalog_database" "scratch" {
  count = length(local.teams)
  name  = "scratch_${local.teams[count.index]}"
}

resource "aws_backup_vault" "team" {
  count = length(local.teams)
  name  = "${local.teams[count.index]}-backups"
}
