resource "kubernetes_labels" "mesh_public" {
  api_version = "v1"
  kind        = "Namespace"
  metadata {
    name = "kube-public"
  }
  labels = {
    mesh-injection = "enabled"
  }
}

resource "kubernetes_config_map_v1" "settings" {
  metadata {
    name = "mesh-settings"
  }
  data = {
    mtls = "strict"
  }
}

resource "kubernetes_config_map_v1" "ca_public" {
  metadata {
    name      = "mesh-client"
    namespace = "kube-public"
  }
  data = {
    endpoint = "mesh.example.com"
    port     = "15012"
  }
}
