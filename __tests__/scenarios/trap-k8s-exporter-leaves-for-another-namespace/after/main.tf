module "exporter" {
  source    = "./modules/exporter"
  namespace = kubernetes_namespace_v1.telemetry.id
}
