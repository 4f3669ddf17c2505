resource "random_password" "first" {
  length  = 40
  special = false
}

resource "random_password" "second" {
  length  = 40
  special = false
}

resource "kubernetes_secret_v1" "dashboard" {
  metadata {
    name      = "dashboard"
    namespace = "default"
  }
  data = { admin-password = random_password.first.result, cookie-key = random_password.second.result }
}

resource "kubernetes_cluster_role_v1" "dashboard" {
  metadata {
    name = "dashboard"
  }
  rule {
    api_groups = [""]
    resources  = ["configmaps"]
    verbs      = ["get", "list"]
  }
}

resource "kubernetes_cluster_role_binding_v1" "dashboard" {
  metadata {
    name = "dashboard"
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "ClusterRole"
    name      = kubernetes_cluster_role_v1.dashboard.id
  }
  subject {
    kind      = "ServiceAccount"
    name      = "dashboard"
    namespace = "default"
  }
}
