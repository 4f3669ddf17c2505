resource "aws_iam_role" "hooks" {
  name = "hooks"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

resource "aws_lambda_function" "ingest" {
  function_name = "hooks-ingest"
  role          = aws_iam_role.hooks.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/hooks:41"
}

resource "aws_lambda_function" "replay" {
  function_name = "hooks-replay"
  role          = aws_iam_role.hooks.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/hooks:41"
}

resource "aws_lambda_function_url" "entry" {
  function_name      = aws_lambda_function.replay.function_name
  authorization_type = "AWS_IAM"
}

resource "aws_lambda_permission" "ingest_sns" {
  function_name = aws_lambda_function.ingest.function_name
  action        = "lambda:InvokeFunction"
  principal     = "sns.amazonaws.com"
}

resource "aws_lambda_permission" "ingest_s3" {
  function_name = aws_lambda_function.ingest.function_name
  action        = "lambda:InvokeFunction"
  principal     = "s3.amazonaws.com"
}

resource "aws_lambda_permission" "replay_sns" {
  function_name = aws_lambda_function.replay.function_name
  action        = "lambda:InvokeFunction"
  principal     = "sns.amazonaws.com"
}
