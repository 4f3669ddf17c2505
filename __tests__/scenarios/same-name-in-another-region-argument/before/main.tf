resource "aws_ecs_cluster" "home" {
  name = "edge"
}

resource "aws_ecs_cluster" "europe" {
  provider = aws.europe
  name     = "edge"
}

resource "aws_ecs_cluster" "asia" {
  region = "ap-southeast-1"
  name   = "edge"
}
