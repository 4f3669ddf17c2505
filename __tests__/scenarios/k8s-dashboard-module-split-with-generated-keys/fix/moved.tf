moved {
  from = module.dashboard.random_password.first
  to   = module.credentials.random_password.admin
}

moved {
  from = module.dashboard.random_password.second
  to   = module.credentials.random_password.cookie
}

moved {
  from = module.dashboard.kubernetes_secret_v1.dashboard
  to   = module.credentials.kubernetes_secret_v1.this
}

moved {
  from = module.dashboard.kubernetes_cluster_role_v1.dashboard
  to   = module.access.kubernetes_cluster_role_v1.this
}

moved {
  from = module.dashboard.kubernetes_cluster_role_binding_v1.dashboard
  to   = module.access.kubernetes_cluster_role_binding_v1.this
}
