resource "aws_lambda_function" "resize" {
  function_name = "resize"
  role          = aws_iam_role.resize.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/resize:7"
  memory_size   = 256
}

resource "aws_lambda_alias" "resize" {
  name             = "live"
  function_name    = aws_lambda_function.resize.function_name
  function_version = "$LATEST"
}

resource "aws_lambda_permission" "resize" {
  action        = "lambda:InvokeFunction"
  function_name = aws_lambda_function.resize.function_name
  principal     = "sns.amazonaws.com"
  source_arn    = aws_sns_topic.uploads.arn
}
