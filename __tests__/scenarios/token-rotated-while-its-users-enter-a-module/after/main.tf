variable "registry_token" {
  type      = string
  sensitive = true
  default   = "canary-runner-token-new-2096"
}

module "ci" {
  source = "./modules/ci"
  token  = var.registry_token
}
