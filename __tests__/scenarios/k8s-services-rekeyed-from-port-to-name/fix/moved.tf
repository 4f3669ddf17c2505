moved {
  from = kubernetes_service_v1.app["8080"]
  to   = kubernetes_service_v1.app["search"]
}

moved {
  from = kubernetes_service_v1.app["8081"]
  to   = kubernetes_service_v1.app["suggest"]
}
