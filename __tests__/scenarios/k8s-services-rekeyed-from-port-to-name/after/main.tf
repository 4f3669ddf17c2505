resource "kubernetes_service_v1" "app" {
  for_each = {
    search   = 8081
    suggest  = 8080
    spelling = 8082
  }
  metadata {
    name = each.key
  }
  spec {
    selector = {
      app = each.key
    }
    port {
      name = "http"
      port = each.value
    }
  }
}
