moved {
  from = aws_ecs_cluster.cluster
  to   = aws_ecs_cluster.main
}

moved {
  from = module.monitoring
  to   = module.alerts
}

moved {
  from = aws_ecs_cluster.main
  to   = aws_ecs_cluster.batch
}

moved {
  from = module.alerts
  to   = module.batch_alerts
}
