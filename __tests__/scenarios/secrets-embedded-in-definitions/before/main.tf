variable "token" {
  type      = string
  sensitive = true
  default   = "canary-callback-token-9042"
}

resource "terraform_data" "callback" {
  input = { user = "agent", token = var.token }
}

locals {
  callback = terraform_data.callback.output
}

resource "aws_api_gateway_api_key" "key" {
  name  = "partner"
  value = "canary-partner-api-key-000000005531"
}

resource "aws_cloudwatch_event_rule" "rule" {
  name          = "signed-callbacks"
  event_pattern = jsonencode({ detail = { authorization = ["Bearer ${local.callback.token}"] } })
}

resource "aws_s3_bucket" "config" {
  bucket = "shop-example-config"
}

resource "aws_s3_object" "agent" {
  bucket  = aws_s3_bucket.config.id
  key     = "agent/v1.conf"
  content = "authorization = Basic ${base64encode("${local.callback.user}:${local.callback.token}")}\nretries = 3\n"
}
