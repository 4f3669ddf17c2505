module "stack" {
  source   = "./modules/stack"
  for_each = toset(["blue"])

  colour = each.key
}

resource "aws_iam_group" "ops" {
  name = "deployers"
}
