variable "name" {}
variable "namespace" {}
variable "image" {}
variable "env" {}

locals {
  labels = { app = var.name, "app.kubernetes.io/managed-by" = "terraform" }
}

resource "kubernetes_config_map_v1" "env" {
  metadata {
    generate_name = "${var.name}-env-"
    namespace     = var.namespace
    labels        = local.labels
  }
  data = var.env
}

resource "kubernetes_service_account_v1" "this" {
  metadata {
    name      = var.name
    namespace = var.namespace
    labels    = local.labels
  }
  automount_service_account_token = false
}

resource "kubernetes_deployment_v1" "this" {
  wait_for_rollout = false
  metadata {
    name      = var.name
    namespace = var.namespace
    labels    = local.labels
  }
  spec {
    replicas = 3
    selector {
      match_labels = { app = var.name }
    }
    template {
      metadata {
        labels = local.labels
      }
      spec {
        service_account_name = kubernetes_service_account_v1.this.metadata[0].name
        container {
          name  = "app"
          image = var.image
          env_from {
            config_map_ref {
              name = kubernetes_config_map_v1.env.metadata[0].name
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_service_v1" "this" {
  metadata {
    name      = var.name
    namespace = var.namespace
    labels    = local.labels
  }
  spec {
    selector = { app = var.name }
    port {
      name        = "http"
      port        = 80
      target_port = 8080
    }
  }
}
