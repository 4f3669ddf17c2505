moved {
  from = module.cluster.module.node[0].random_uuid.id
  to   = random_uuid.relay["west"]
}

moved {
  from = module.cluster.module.node[1].random_uuid.id
  to   = random_uuid.relay["east"]
}

moved {
  from = module.cluster.module.node[0].random_integer.port
  to   = random_integer.listen["west"]
}

moved {
  from = module.cluster.module.node[1].random_integer.port
  to   = random_integer.listen["east"]
}

moved {
  from = module.cluster.module.node[0].terraform_data.record
  to   = terraform_data.inventory["west"]
}

moved {
  from = module.cluster.module.node[1].terraform_data.record
  to   = terraform_data.inventory["east"]
}
