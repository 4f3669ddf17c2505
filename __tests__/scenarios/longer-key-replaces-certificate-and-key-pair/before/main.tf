resource "tls_private_key" "gateway" {
  algorithm = "RSA"
  rsa_bits  = 2048
}

resource "tls_self_signed_cert" "gateway" {
  private_key_pem       = tls_private_key.gateway.private_key_pem
  validity_period_hours = 8760
  allowed_uses          = ["server_auth"]

  subject {
    common_name = "gateway.internal.example.com"
  }
}

resource "aws_iam_server_certificate" "gateway" {
  name_prefix      = "gateway-"
  certificate_body = tls_self_signed_cert.gateway.cert_pem
  private_key      = tls_private_key.gateway.private_key_pem

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_key_pair" "gateway" {
  key_name_prefix = "gateway-"
  public_key      = tls_private_key.gateway.public_key_openssh
}

resource "aws_launch_template" "gateway" {
  name          = "gateway"
  instance_type = "t3.small"
  key_name      = aws_key_pair.gateway.key_name
}
