module "indexer" {
  source    = "./modules/workload"
  name      = "indexer"
  namespace = kubernetes_namespace_v1.search.id
  image     = "registry.example.com/indexer:4.2.0"
  env       = { BATCH = "1000", LOG_LEVEL = "info" }
}
