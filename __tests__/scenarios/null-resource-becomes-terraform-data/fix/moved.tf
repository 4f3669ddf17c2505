# One block for each instance of seed would make Terraform 1.15 refuse the change of type.
moved {
  from = null_resource.seed
  to   = terraform_data.seed
}

moved {
  from = null_resource.init
  to   = terraform_data.bootstrap
}
