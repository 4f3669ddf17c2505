resource "kubernetes_persistent_volume_claim" "uploads" {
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
