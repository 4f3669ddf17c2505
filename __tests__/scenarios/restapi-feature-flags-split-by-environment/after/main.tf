resource "restapi_object" "environment" {
  for_each = toset(["production", "staging"])
  path     = "/projects"
  data = jsonencode({
    name  = each.key
    owner = "web"
  })
}

resource "restapi_object" "staging_flag" {
  for_each = {
    one-click-pay = 100
    dark-mode     = 10
  }
  path = "/projects/${restapi_object.environment["staging"].id}/flags"
  data = jsonencode({
    key     = each.key
    rollout = each.value
  })
}

resource "restapi_object" "production_flag" {
  for_each = {
    one-click-pay = 10
    dark-mode     = 10
  }
  path = "/projects/${restapi_object.environment["production"].id}/flags"
  data = jsonencode({
    key     = each.key
    rollout = each.value
  })
}
