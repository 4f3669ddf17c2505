moved {
  from = kubernetes_config_map_v1.mesh
  to   = kubernetes_config_map_v1.settings
}
