resource "kubernetes_config_map_v1" "indexer" {
  metadata {
    generate_name = "indexer-env-"
    namespace     = kubernetes_namespace_v1.search.id
  }
  data = { BATCH = "500", LOG_LEVEL = "info" }
}

resource "kubernetes_service_account_v1" "indexer" {
  metadata {
    name      = "indexer"
    namespace = kubernetes_namespace_v1.search.id
  }
}

resource "kubernetes_deployment_v1" "indexer" {
  wait_for_rollout = false
  metadata {
    name      = "indexer"
    namespace = kubernetes_namespace_v1.search.id
  }
  spec {
    replicas = 2
    selector {
      match_labels = { app = "indexer" }
    }
    template {
      metadata {
        labels = { app = "indexer" }
      }
      spec {
        service_account_name = kubernetes_service_account_v1.indexer.metadata[0].name
        container {
          name  = "app"
          image = "registry.example.com/indexer:4.1.0"
          env_from {
            config_map_ref {
              name = kubernetes_config_map_v1.indexer.metadata[0].name
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_service_v1" "indexer" {
  metadata {
    name      = "indexer"
    namespace = kubernetes_namespace_v1.search.id
  }
  spec {
    selector = { app = "indexer" }
    port {
      port        = 80
      target_port = 8080
    }
  }
}
