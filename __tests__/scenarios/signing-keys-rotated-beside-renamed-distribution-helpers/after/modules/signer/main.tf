variable "name" {}

resource "tls_private_key" "this" {
  algorithm = "RSA"
}

resource "aws_cloudfront_public_key" "this" {
  name        = var.name
  encoded_key = tls_private_key.this.public_key_pem
}

output "key_id" {
  value = aws_cloudfront_public_key.this.id
}
