resource "kubernetes_config_map" "flags" {
  metadata {
    name = "flags"
  }

  data = { checkout = "on" }
}
