variable "dsn" {
  sensitive = true
  default   = "svc-app|Zq8vLm2xKp9wRt4y"
}
resource "terraform_data" "dsn" {
  input = var.dsn
}

resource "terraform_data" "parts" {
  input = { login = split("|", terraform_data.dsn.output)[1], loud = upper(terraform_data.dsn.output), v = "1" }
}
