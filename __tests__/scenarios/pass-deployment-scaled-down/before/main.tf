resource "kubernetes_deployment_v1" "storefront" {
  wait_for_rollout = false

  metadata {
    name = "storefront"
  }

  spec {
    replicas = 6

    selector {
      match_labels = { app = "storefront" }
    }

    template {
      metadata {
        labels = { app = "storefront" }
      }

      spec {
        container {
          name  = "storefront"
          image = "registry.example.com/storefront:12"
        }
      }
    }
  }
}
