variable "name" {}
variable "resources" {}

resource "kubernetes_cluster_role_v1" "role" {
  metadata {
    name = "${var.name}-view"
  }
  rule {
    api_groups = [""]
    resources  = var.resources
    verbs      = ["get"]
  }
}

resource "kubernetes_cluster_role_binding_v1" "binding" {
  metadata {
    name = "${var.name}-view"
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "ClusterRole"
    name      = kubernetes_cluster_role_v1.role.metadata[0].name
  }
  subject {
    kind = "Group"
    name = var.name
  }
}
