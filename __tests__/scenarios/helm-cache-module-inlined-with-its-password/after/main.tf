resource "kubernetes_namespace_v1" "cache" {
  for_each = toset(["rate-limits", "sessions"])
  metadata {
    name = each.key
    labels = {
      tier = "cache"
    }
  }
}

resource "random_password" "cache" {
  for_each = kubernetes_namespace_v1.cache
  length   = 24
  special  = false
}

resource "kubernetes_secret_v1" "auth" {
  for_each = kubernetes_namespace_v1.cache
  metadata {
    name      = "cache-auth"
    namespace = each.value.metadata[0].name
  }
  data = {
    username = "default"
    password = random_password.cache[each.key].result
  }
}

resource "helm_release" "cache" {
  for_each    = kubernetes_namespace_v1.cache
  name        = "cache"
  namespace   = each.value.metadata[0].name
  chart       = "./charts/cache"
  wait        = false
  max_history = 5
  values = [yamlencode({
    existingSecret = kubernetes_secret_v1.auth[each.key].metadata[0].name
  })]
}
