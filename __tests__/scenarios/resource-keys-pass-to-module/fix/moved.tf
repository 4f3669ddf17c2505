moved {
  from = aws_glue_catalog_database.team["finance"]
  to   = module.team["finance"].aws_glue_catalog_database.this
}

moved {
  from = aws_glue_catalog_database.team["growth"]
  to   = module.team["growth"].aws_glue_catalog_database.this
}

moved {
  from = aws_glue_catalog_database.team["risk"]
  to   = module.team["risk"].aws_glue_catalog_database.this
}

moved {
  from = aws_iam_group.team["finance"]
  to   = module.team["finance"].aws_iam_group.this
}

moved {
  from = aws_iam_group.team["growth"]
  to   = module.team["growth"].aws_iam_group.this
}

moved {
  from = aws_iam_group.team["risk"]
  to   = module.team["risk"].aws_iam_group.this
}

moved {
  from = random_password.dashboard["finance"]
  to   = module.team["finance"].random_password.dashboard
}

moved {
  from = random_password.dashboard["growth"]
  to   = module.team["growth"].random_password.dashboard
}

moved {
  from = random_password.dashboard["risk"]
  to   = module.team["risk"].random_password.dashboard
}
