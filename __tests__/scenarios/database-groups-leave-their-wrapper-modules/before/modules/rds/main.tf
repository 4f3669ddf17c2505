variable "service" {}
variable "subnet_ids" {}
variable "parameters" {}

module "parameter_group" {
  source     = "./parameter-group"
  service    = var.service
  parameters = var.parameters
}

module "subnet_group" {
  source     = "./subnet-group"
  count      = length(var.subnet_ids) > 0 ? 1 : 0
  service    = var.service
  subnet_ids = var.subnet_ids
}
