variable "role_arn" { type = string }
variable "topic_arn" { type = string }

resource "aws_lambda_function" "thumbnail" {
  function_name = "resize"
  role          = var.role_arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/resize:7"
  memory_size   = 1024
}

resource "aws_lambda_alias" "thumbnail" {
  name             = "live"
  function_name    = aws_lambda_function.thumbnail.function_name
  function_version = "$LATEST"
}

resource "aws_lambda_permission" "thumbnail" {
  action        = "lambda:InvokeFunction"
  function_name = aws_lambda_function.thumbnail.function_name
  principal     = "sns.amazonaws.com"
  source_arn    = var.topic_arn
}
