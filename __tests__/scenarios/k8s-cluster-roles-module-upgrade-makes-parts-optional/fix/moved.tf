moved {
  from = module.support.kubernetes_cluster_role_v1.role
  to   = module.support.kubernetes_cluster_role_v1.this["view"]
}

moved {
  from = module.network.kubernetes_cluster_role_v1.role
  to   = module.network.kubernetes_cluster_role_v1.this["view"]
}

moved {
  from = module.support.kubernetes_cluster_role_binding_v1.binding
  to   = module.support.kubernetes_cluster_role_binding_v1.viewers[0]
}

moved {
  from = module.network.kubernetes_cluster_role_binding_v1.binding
  to   = module.network.kubernetes_cluster_role_binding_v1.viewers[0]
}
