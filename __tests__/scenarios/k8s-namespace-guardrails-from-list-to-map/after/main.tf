locals {
  cpus = { growth = 20, mobile = 20, risk = 60 }
}

resource "kubernetes_namespace_v1" "team" {
  for_each = local.cpus
  metadata {
    name   = "team-${each.key}"
    labels = { "pod-security.kubernetes.io/enforce" = "baseline" }
  }
}

resource "kubernetes_limit_range_v1" "team" {
  for_each = local.cpus
  metadata {
    name      = "compute"
    namespace = kubernetes_namespace_v1.team[each.key].id
  }
  spec {
    limit {
      type = "Pod"
      max  = { cpu = each.value }
    }
  }
}

resource "kubernetes_network_policy_v1" "default_deny" {
  for_each = kubernetes_namespace_v1.team
  metadata {
    name      = "default-deny"
    namespace = each.value.id
  }
  spec {
    pod_selector {}
    policy_types = ["Ingress", "Egress"]
  }
}
