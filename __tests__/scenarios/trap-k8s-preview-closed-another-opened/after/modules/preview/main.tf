variable "pull_request" {}

resource "kubernetes_namespace_v1" "this" {
  metadata {
    generate_name = "preview-"
    labels        = { pull-request = var.pull_request }
  }
}

resource "random_password" "session" {
  length = 32
}

resource "kubernetes_secret_v1" "session" {
  metadata {
    name      = "session"
    namespace = kubernetes_namespace_v1.this.metadata[0].name
  }
  data = { key = random_password.session.result }
}

resource "kubernetes_config_map_v1" "flags" {
  metadata {
    name      = "flags"
    namespace = kubernetes_namespace_v1.this.metadata[0].name
  }
  data = { SEED_DATA = "true" }
}
