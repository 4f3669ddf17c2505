moved {
  from = kubernetes_cluster_role_v1.exporter
  to   = module.exporter.kubernetes_cluster_role_v1.exporter
}

moved {
  from = kubernetes_priority_class_v1.exporter
  to   = module.exporter.kubernetes_priority_class_v1.exporter
}
