moved {
  from = kubernetes_namespace_v1.ns[0]
  to   = kubernetes_namespace_v1.team["risk"]
}

moved {
  from = kubernetes_namespace_v1.ns[1]
  to   = kubernetes_namespace_v1.team["growth"]
}

moved {
  from = kubernetes_namespace_v1.ns[2]
  to   = kubernetes_namespace_v1.team["mobile"]
}

moved {
  from = kubernetes_limit_range_v1.limits[0]
  to   = kubernetes_limit_range_v1.team["risk"]
}

moved {
  from = kubernetes_limit_range_v1.limits[1]
  to   = kubernetes_limit_range_v1.team["growth"]
}

moved {
  from = kubernetes_limit_range_v1.limits[2]
  to   = kubernetes_limit_range_v1.team["mobile"]
}

moved {
  from = kubernetes_network_policy_v1.deny[0]
  to   = kubernetes_network_policy_v1.default_deny["risk"]
}

moved {
  from = kubernetes_network_policy_v1.deny[1]
  to   = kubernetes_network_policy_v1.default_deny["growth"]
}

moved {
  from = kubernetes_network_policy_v1.deny[2]
  to   = kubernetes_network_policy_v1.default_deny["mobile"]
}
