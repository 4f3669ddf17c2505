resource "restapi_object" "project" {
  count = 2
  path  = "/projects"
  data = jsonencode({
    name = ["staging", "production"][count.index]
  })
}

resource "restapi_object" "flag" {
  count = 4
  path  = "/projects/${restapi_object.project[count.index % 2].id}/flags"
  data = jsonencode({
    key     = count.index < 2 ? "one-click-pay" : "dark-mode"
    rollout = 10
  })
}
