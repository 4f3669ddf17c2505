moved {
  from = tls_private_key.signer["2026"]
  to   = module.signer["current"].tls_private_key.this
}

moved {
  from = aws_cloudfront_public_key.signer["2026"]
  to   = module.signer["current"].aws_cloudfront_public_key.this
}

moved {
  from = aws_cloudfront_key_group.signers
  to   = aws_cloudfront_key_group.downloads
}

moved {
  from = aws_cloudfront_origin_access_control.bucket
  to   = aws_cloudfront_origin_access_control.downloads
}
