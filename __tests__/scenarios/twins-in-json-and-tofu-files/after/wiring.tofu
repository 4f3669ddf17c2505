locals {
  owner  = random_uuid.tenant.result
  device = random_uuid.installation.result
}
