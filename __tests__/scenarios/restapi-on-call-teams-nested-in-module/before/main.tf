resource "restapi_object" "team_db" {
  path = "/teams"
  data = jsonencode({ name = "Databases", timezone = "UTC" })
}

resource "restapi_object" "team_net" {
  path = "/teams"
  data = jsonencode({ name = "Networking", timezone = "UTC" })
}

resource "restapi_object" "esc_db" {
  path = "/teams/${restapi_object.team_db.id}/escalations"
  data = jsonencode({ name = "Default", delay = 15 })
}

resource "restapi_object" "esc_net" {
  path = "/teams/${restapi_object.team_net.id}/escalations"
  data = jsonencode({ name = "Default", delay = 15 })
}
