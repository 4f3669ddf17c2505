moved {
  from = aws_ecs_cluster.home
  to   = aws_ecs_cluster.edge["us-east-1"]
}

moved {
  from = aws_ecs_cluster.europe
  to   = aws_ecs_cluster.edge["eu-west-1"]
}
