resource "random_password" "tickets" {
  length  = 48
  special = false
}

resource "random_password" "deploy" {
  length  = 48
  special = false
}

resource "restapi_object" "tickets" {
  path = "/hooks"
  data = jsonencode({ url = "https://tickets.example.org/events", events = ["push", "release"], active = true, secret = random_password.tickets.result })
}

resource "restapi_object" "deploy" {
  path = "/hooks"
  data = jsonencode({ url = "https://deploy.example.com/hook", events = ["push", "release"], active = true, secret = random_password.deploy.result })
}
