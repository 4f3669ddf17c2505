variable "name" {}
variable "role_arn" {}
variable "callers" {}
variable "with_url" {}

resource "aws_lambda_function" "this" {
  function_name = "hooks-${var.name}"
  role          = var.role_arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/hooks:41"
  memory_size   = 512
}

resource "aws_lambda_function_url" "entry" {
  count = var.with_url ? 1 : 0

  function_name      = aws_lambda_function.this.function_name
  authorization_type = "AWS_IAM"
}

resource "aws_lambda_permission" "caller" {
  for_each = toset(var.callers)

  function_name = aws_lambda_function.this.function_name
  action        = "lambda:InvokeFunction"
  principal     = "${each.key}.amazonaws.com"
}
