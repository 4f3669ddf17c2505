variable "issuer" {}
variable "audiences" {}

resource "aws_iam_openid_connect_provider" "this" {
  url             = "https://${var.issuer}"
  client_id_list  = var.audiences
  thumbprint_list = ["0123456789abcdef0123456789abcdef01234567"]
}

resource "aws_iam_role" "deploy" {
  name_prefix          = "deploy-"
  max_session_duration = 7200
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = aws_iam_openid_connect_provider.this.arn }
    }]
  })
}
