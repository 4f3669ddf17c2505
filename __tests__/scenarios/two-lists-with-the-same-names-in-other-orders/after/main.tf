variable "database_users" {
  type    = list(string)
  default = ["stock", "basket", "search"]
}

variable "broker_users" {
  type = list(object({ login = string, vhost = string }))
  default = [
    { login = "search", vhost = "events" },
    { login = "stock", vhost = "events" },
    { login = "basket", vhost = "orders" },
  ]
}

resource "random_password" "database" {
  for_each = toset(var.database_users)

  length = 28
}

resource "local_sensitive_file" "database" {
  for_each = random_password.database

  filename = "out/database/${each.key}"
  content  = each.value.result
}

resource "random_password" "broker" {
  for_each = toset(var.broker_users[*].login)

  length = 28
}

resource "local_sensitive_file" "broker" {
  for_each = { for user in var.broker_users : user.login => user }

  filename = "out/${each.value.vhost}/${each.key}"
  content  = random_password.broker[each.key].result
}
