moved {
  from = module.ecr_backend.aws_ecr_repository.repo
  to   = aws_ecr_repository.image["api"]
}

moved {
  from = module.ecr_frontend.aws_ecr_repository.repo
  to   = aws_ecr_repository.image["web"]
}

moved {
  from = module.ecr_backend.aws_ecr_lifecycle_policy.repo
  to   = aws_ecr_lifecycle_policy.keep_recent["api"]
}

moved {
  from = module.ecr_frontend.aws_ecr_lifecycle_policy.repo
  to   = aws_ecr_lifecycle_policy.keep_recent["web"]
}

moved {
  from = module.ecr_backend.aws_ssm_parameter.url
  to   = aws_ssm_parameter.image_url["api"]
}

moved {
  from = module.ecr_frontend.aws_ssm_parameter.url
  to   = aws_ssm_parameter.image_url["web"]
}
