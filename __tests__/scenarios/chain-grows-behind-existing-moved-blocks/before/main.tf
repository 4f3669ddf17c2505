resource "aws_ecs_cluster" "main" {
  name = "batch-prod"
}

module "alerts" {
  source  = "./modules/alarms"
  cluster = aws_ecs_cluster.main.id
}
