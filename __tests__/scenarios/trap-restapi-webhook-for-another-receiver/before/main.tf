resource "random_password" "chat" {
  length  = 48
  special = false
}

resource "random_password" "cd" {
  length  = 48
  special = false
}

resource "restapi_object" "chat" {
  path = "/hooks"
  data = jsonencode({ url = "https://chat.example.net/incoming", events = ["push", "release"], active = true, secret = random_password.chat.result })
}

resource "restapi_object" "cd" {
  path = "/hooks"
  data = jsonencode({ url = "https://deploy.example.com/hook", events = ["push", "release"], active = true, secret = random_password.cd.result })
}
