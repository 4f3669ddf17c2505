module "node" {
  source = "../node"
  count  = 2
  name   = ["relay-west", "relay-east"][count.index]
}
