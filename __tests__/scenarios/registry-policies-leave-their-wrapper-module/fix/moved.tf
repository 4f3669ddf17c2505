moved {
  from = module.storefront.aws_ecr_repository.this
  to   = aws_ecr_repository.all["shop/web"]
}

moved {
  from = module.storefront.aws_ecr_repository_policy.this
  to   = aws_ecr_repository_policy.pull["shop/web"]
}

moved {
  from = module.storefront.aws_ecr_lifecycle_policy.this
  to   = aws_ecr_lifecycle_policy.keep_recent["shop/web"]
}

moved {
  from = module.backend.aws_ecr_repository.this
  to   = aws_ecr_repository.all["shop/api"]
}

moved {
  from = module.backend.aws_ecr_repository_policy.this
  to   = aws_ecr_repository_policy.pull["shop/api"]
}

moved {
  from = module.backend.aws_ecr_lifecycle_policy.this
  to   = aws_ecr_lifecycle_policy.keep_recent["shop/api"]
}

moved {
  from = module.base_images.aws_ecr_repository.this
  to   = aws_ecr_repository.all["platform/base"]
}

moved {
  from = module.base_images.aws_ecr_repository_policy.this
  to   = aws_ecr_repository_policy.pull["platform/base"]
}

moved {
  from = module.base_images.aws_ecr_lifecycle_policy.this
  to   = aws_ecr_lifecycle_policy.keep_recent["platform/base"]
}
