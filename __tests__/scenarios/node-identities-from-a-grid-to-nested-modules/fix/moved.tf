moved {
  from = random_uuid.node[0]
  to   = module.rack["west"].module.identity[0].random_uuid.id
}

moved {
  from = random_string.join[0]
  to   = module.rack["west"].module.identity[0].random_string.token
}

moved {
  from = local_file.node[0]
  to   = module.rack["west"].local_file.config[0]
}

moved {
  from = random_uuid.node[1]
  to   = module.rack["west"].module.identity[1].random_uuid.id
}

moved {
  from = random_string.join[1]
  to   = module.rack["west"].module.identity[1].random_string.token
}

moved {
  from = local_file.node[1]
  to   = module.rack["west"].local_file.config[1]
}

moved {
  from = random_uuid.node[2]
  to   = module.rack["east"].module.identity[0].random_uuid.id
}

moved {
  from = random_string.join[2]
  to   = module.rack["east"].module.identity[0].random_string.token
}

moved {
  from = local_file.node[2]
  to   = module.rack["east"].local_file.config[0]
}

moved {
  from = random_uuid.node[3]
  to   = module.rack["east"].module.identity[1].random_uuid.id
}

moved {
  from = random_string.join[3]
  to   = module.rack["east"].module.identity[1].random_string.token
}

moved {
  from = local_file.node[3]
  to   = module.rack["east"].local_file.config[1]
}
