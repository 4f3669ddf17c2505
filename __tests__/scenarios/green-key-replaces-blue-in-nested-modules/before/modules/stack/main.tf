variable "colour" { type = string }

resource "aws_apigatewayv2_api" "this" {
  name          = "checkout-${var.colour}"
  protocol_type = "HTTP"
}

resource "aws_apigatewayv2_stage" "this" {
  api_id          = aws_apigatewayv2_api.this.id
  name            = "live"
  stage_variables = { verify_key = module.signing.fingerprint }
}

module "signing" {
  source = "../signing"
}
