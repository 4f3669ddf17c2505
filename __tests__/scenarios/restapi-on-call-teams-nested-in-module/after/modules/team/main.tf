variable "name" {}
variable "delay" {}

resource "restapi_object" "team" {
  path = "/teams"
  data = jsonencode({ name = var.name, timezone = "UTC", description = "Managed by Terraform" })
}

resource "restapi_object" "escalation" {
  path = "/teams/${restapi_object.team.id}/escalations"
  data = jsonencode({ name = "Default", delay = var.delay })
}
