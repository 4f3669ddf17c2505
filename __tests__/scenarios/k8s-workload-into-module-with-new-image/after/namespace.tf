resource "kubernetes_namespace_v1" "search" {
  metadata {
    name = "search"
  }
}
