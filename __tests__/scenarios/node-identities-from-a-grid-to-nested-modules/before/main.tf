locals {
  nodes = setproduct(["west", "east"], [1, 2])
}

resource "random_uuid" "node" {
  count = length(local.nodes)
}

resource "random_string" "join" {
  count   = length(local.nodes)
  length  = 20
  special = false
}

resource "local_file" "node" {
  count    = length(local.nodes)
  filename = format("out/%s/node-%02d.yaml", local.nodes[count.index][0], local.nodes[count.index][1])
  content  = yamlencode({ id = random_uuid.node[count.index].result, token = random_string.join[count.index].result })
}
