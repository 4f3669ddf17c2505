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
  count = length(var.database_users)

  length = 28
}

resource "local_sensitive_file" "database" {
  count = length(var.database_users)

  filename = "out/database/${var.database_users[count.index]}"
  content  = random_password.database[count.index].result
}

resource "random_password" "broker" {
  count = length(var.broker_users)

  length = 28
}

resource "local_sensitive_file" "broker" {
  count = length(var.broker_users)

  filename = "out/${var.broker_users[count.index].vhost}/${var.broker_users[count.index].login}"
  content  = random_password.broker[count.index].result
}
