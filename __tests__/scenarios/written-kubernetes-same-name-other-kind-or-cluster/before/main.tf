provider "kubernetes" {
  alias          = "blue"
  config_context = "blue"
}
provider "kubernetes" {
  alias          = "green"
  config_context = "green"
}
resource "kubernetes_namespace_v1" "blue" {
  provider = kubernetes.blue
  metadata {
    name = "monitoring"
  }
}

resource "kubernetes_annotations" "service" {
  api_version = "v1"
  kind        = "Service"
  metadata {
    name      = "web"
    namespace = "shop"
  }
  annotations = { "team" : "shop" }
}
