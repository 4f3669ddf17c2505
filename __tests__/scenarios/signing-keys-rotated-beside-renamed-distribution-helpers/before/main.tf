locals {
  generations = toset(["2025", "2026"])
}

resource "tls_private_key" "signer" {
  for_each  = local.generations
  algorithm = "RSA"
  rsa_bits  = 2048
}

resource "aws_cloudfront_public_key" "signer" {
  for_each    = local.generations
  name        = "downloads-${each.key}"
  encoded_key = tls_private_key.signer[each.key].public_key_pem
}

resource "aws_cloudfront_key_group" "signers" {
  name  = "downloads"
  items = [aws_cloudfront_public_key.signer["2026"].id]
}

resource "aws_cloudfront_origin_access_control" "bucket" {
  name                              = "downloads-origin"
  origin_access_control_origin_type = "s3"
  signing_behavior                  = "no-override"
  signing_protocol                  = "sigv4"
}
