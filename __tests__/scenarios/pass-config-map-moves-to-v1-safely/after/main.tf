resource "kubernetes_config_map_v1" "flags" {
  metadata {
    name = "flags"
  }

  data = { checkout = "on" }
}

import {
  to = kubernetes_config_map_v1.flags
  id = "default/flags"
}

removed {
  from = kubernetes_config_map.flags

  lifecycle {
    destroy = false
  }
}
