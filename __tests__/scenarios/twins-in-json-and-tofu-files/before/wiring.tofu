locals {
  owner  = random_uuid.first.result
  device = random_uuid.second.result
}
