resource "kubernetes_labels" "mesh_default" {
  api_version = "v1"
  kind        = "Namespace"
  metadata {
    name = "default"
  }
  labels = {
    mesh-injection = "enabled"
  }
}

resource "kubernetes_config_map_v1" "mesh" {
  metadata {
    name = "mesh-settings"
  }
  data = {
    mtls = "permissive"
  }
}

resource "kubernetes_config_map_v1" "ca_default" {
  metadata {
    name      = "mesh-client"
    namespace = "default"
  }
  data = {
    endpoint = "mesh.example.com"
    port     = "15012"
  }
}
