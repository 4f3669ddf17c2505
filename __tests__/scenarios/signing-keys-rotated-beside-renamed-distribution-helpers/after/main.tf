module "signer" {
  source   = "./modules/signer"
  for_each = { current = 2026, next = 2027 }

  name = "downloads-${each.value}"
}

resource "aws_cloudfront_key_group" "downloads" {
  name  = "downloads"
  items = [for signer in module.signer : signer.key_id]
}

resource "aws_cloudfront_origin_access_control" "downloads" {
  name                              = "downloads-origin"
  description                       = "Reads the downloads bucket"
  origin_access_control_origin_type = "s3"
  signing_behavior                  = "always"
  signing_protocol                  = "sigv4"
}
