module "stack" {
  source   = "./modules/stack"
  for_each = toset(["green"])

  colour = each.key
}

resource "aws_iam_group" "deployers" {
  name = "deployers"
}
