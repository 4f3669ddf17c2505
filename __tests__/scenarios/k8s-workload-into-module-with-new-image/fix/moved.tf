moved {
  from = kubernetes_config_map_v1.indexer
  to   = module.indexer.kubernetes_config_map_v1.env
}

moved {
  from = kubernetes_service_account_v1.indexer
  to   = module.indexer.kubernetes_service_account_v1.this
}

moved {
  from = kubernetes_deployment_v1.indexer
  to   = module.indexer.kubernetes_deployment_v1.this
}

moved {
  from = kubernetes_service_v1.indexer
  to   = module.indexer.kubernetes_service_v1.this
}
