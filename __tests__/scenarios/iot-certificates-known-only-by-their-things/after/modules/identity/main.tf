resource "aws_iot_certificate" "this" {
  active = true
}

output "arn" {
  value = aws_iot_certificate.this.arn
}
