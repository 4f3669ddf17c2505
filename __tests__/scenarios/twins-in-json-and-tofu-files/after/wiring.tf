locals {
  owner  = random_uuid.installation.result
  device = random_uuid.tenant.result
}
