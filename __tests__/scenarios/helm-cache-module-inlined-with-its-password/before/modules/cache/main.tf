variable "namespace" {}

resource "kubernetes_namespace_v1" "this" {
  metadata {
    name = var.namespace
  }
}

resource "random_password" "this" {
  length  = 24
  special = false
}

resource "kubernetes_secret_v1" "this" {
  metadata {
    name      = "cache-auth"
    namespace = kubernetes_namespace_v1.this.metadata[0].name
  }
  data = {
    password = random_password.this.result
  }
}

resource "helm_release" "this" {
  name      = "cache"
  namespace = kubernetes_namespace_v1.this.metadata[0].name
  chart     = "./charts/cache"
  wait      = false
  set = [{
    name  = "existingSecret"
    value = kubernetes_secret_v1.this.metadata[0].name
  }]
}
