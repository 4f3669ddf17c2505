variable "password" {
  type      = string
  sensitive = true
  default   = "canary/broker+pass=6120"
}

resource "terraform_data" "login" {
  input = var.password
}

resource "local_file" "auth" {
  filename = "out/registry.json"
  content  = jsonencode({ auth = base64encode(terraform_data.login.output) })
}

resource "local_file" "dsn" {
  filename = "out/broker.env"
  content  = "BROKER=amqps://shop:${urlencode(terraform_data.login.output)}@mq1.example.com/orders\n"
}
