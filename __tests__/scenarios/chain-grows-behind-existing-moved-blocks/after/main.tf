resource "aws_ecs_cluster" "batch" {
  name = "batch-prod"
}

module "batch_alerts" {
  source  = "./modules/alarms"
  cluster = aws_ecs_cluster.batch.id
}
