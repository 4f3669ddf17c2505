moved {
  from = aws_ecs_cluster.cluster
  to   = aws_ecs_cluster.main
}

moved {
  from = module.monitoring
  to   = module.alerts
}
