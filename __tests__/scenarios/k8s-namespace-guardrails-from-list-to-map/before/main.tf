locals {
  teams = [{ name = "risk", cpus = 20 }, { name = "growth", cpus = 60 }, { name = "mobile", cpus = 20 }]
}

resource "kubernetes_namespace_v1" "ns" {
  count = length(local.teams)
  metadata {
    name = "team-${local.teams[count.index].name}"
  }
}

resource "kubernetes_limit_range_v1" "limits" {
  count = length(local.teams)
  metadata {
    name      = "compute"
    namespace = kubernetes_namespace_v1.ns[count.index].id
  }
  spec {
    limit {
      type = "Pod"
      max  = { cpu = local.teams[count.index].cpus }
    }
  }
}

resource "kubernetes_network_policy_v1" "deny" {
  count = length(local.teams)
  metadata {
    name      = "default-deny"
    namespace = kubernetes_namespace_v1.ns[count.index].id
  }
  spec {
    pod_selector {}
    policy_types = ["Ingress"]
  }
}
