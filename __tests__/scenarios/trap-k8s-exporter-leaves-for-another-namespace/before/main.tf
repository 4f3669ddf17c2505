resource "kubernetes_service_account_v1" "exporter" {
  metadata {
    name      = "exporter"
    namespace = kubernetes_namespace_v1.tools.id
  }
}

resource "kubernetes_role_v1" "exporter" {
  metadata {
    name      = "exporter"
    namespace = kubernetes_namespace_v1.tools.id
  }
  rule {
    api_groups = ["coordination.k8s.io"]
    resources  = ["leases"]
    verbs      = ["get", "update"]
  }
}

resource "kubernetes_role_binding_v1" "exporter" {
  metadata {
    name      = "exporter"
    namespace = kubernetes_namespace_v1.tools.id
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "Role"
    name      = "exporter"
  }
  subject {
    kind      = "ServiceAccount"
    name      = "exporter"
    namespace = kubernetes_namespace_v1.tools.id
  }
}

resource "kubernetes_cluster_role_v1" "exporter" {
  metadata {
    name = "exporter"
  }
  rule {
    api_groups = [""]
    resources  = ["nodes"]
    verbs      = ["list"]
  }
}

resource "kubernetes_priority_class_v1" "exporter" {
  metadata {
    name = "exporter"
  }
  value = 1000
}
