resource "aws_ecr_repository" "checkout" {
  name = "acme/checkout"
}
