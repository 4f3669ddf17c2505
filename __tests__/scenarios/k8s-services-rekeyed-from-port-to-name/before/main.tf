resource "kubernetes_service_v1" "app" {
  for_each = {
    "8080" = "search"
    "8081" = "suggest"
  }
  metadata {
    name = each.value
  }
  spec {
    selector = {
      app = each.value
    }
    port {
      port = each.key
    }
  }
}
