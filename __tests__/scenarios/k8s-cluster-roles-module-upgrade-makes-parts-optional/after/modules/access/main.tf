variable "name" {}
variable "resources" {}
variable "create" {
  default = true
}

resource "kubernetes_cluster_role_v1" "this" {
  for_each = var.create ? {
    view = ["get", "list"]
    edit = ["get", "patch"]
  } : {}
  metadata {
    name = "${var.name}-${each.key}"
  }
  rule {
    api_groups = [""]
    resources  = var.resources
    verbs      = each.value
  }
}

resource "kubernetes_cluster_role_binding_v1" "viewers" {
  count = var.create ? 1 : 0
  metadata {
    name = "${var.name}-view"
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "ClusterRole"
    name      = kubernetes_cluster_role_v1.this["view"].metadata[0].name
  }
  subject {
    kind = "Group"
    name = var.name
  }
  subject {
    kind = "Group"
    name = "on-call"
  }
}
