resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_kms_key" "data" {
  description = "data"
}

resource "aws_iam_role" "etl" {
  name               = "etl"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
}

resource "aws_iam_role" "bi" {
  name               = "bi"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
}

resource "aws_service_discovery_http_namespace" "a" {
  name = "shop"
}

resource "aws_service_discovery_http_namespace" "b" {
  name = "billing"
}

resource "aws_kms_grant" "etl" {
  name              = "decrypt"
  key_id            = aws_kms_key.data.key_id
  grantee_principal = aws_iam_role.etl.arn
  operations        = ["Decrypt"]
}

resource "aws_service_discovery_service" "shop_api" {
  name         = "api"
  namespace_id = aws_service_discovery_http_namespace.a.id
}
