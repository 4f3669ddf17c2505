resource "kubernetes_namespace_v1" "tools" {
  metadata {
    name = "tools"
  }
}

resource "kubernetes_namespace_v1" "telemetry" {
  metadata {
    name = "telemetry"
  }
}
