resource "aws_ecs_cluster" "edge" {
  for_each = toset(["us-east-1", "eu-west-1", "ap-southeast-2"])

  region = each.key
  name   = "edge"
}
