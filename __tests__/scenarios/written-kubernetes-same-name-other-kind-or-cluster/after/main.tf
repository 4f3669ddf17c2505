provider "kubernetes" {
  alias          = "blue"
  config_context = "blue"
}
provider "kubernetes" {
  alias          = "green"
  config_context = "green"
}
resource "kubernetes_namespace_v1" "green" {
  provider = kubernetes.green
  metadata {
    name = "monitoring"
  }
}

resource "kubernetes_annotations" "account" {
  api_version = "v1"
  kind        = "ServiceAccount"
  metadata {
    name      = "web"
    namespace = "shop"
  }
  annotations = { "team" : "shop" }
}
