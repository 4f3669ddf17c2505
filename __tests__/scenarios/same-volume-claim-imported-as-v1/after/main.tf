resource "kubernetes_persistent_volume_claim_v1" "uploads" {
  wait_until_bound = false

  metadata {
    name = "uploads"
  }

  spec {
    access_modes = ["ReadWriteOnce"]

    resources {
      requests = { storage = "200Gi" }
    }
  }
}

import {
  to = kubernetes_persistent_volume_claim_v1.uploads
  id = "default/uploads"
}
