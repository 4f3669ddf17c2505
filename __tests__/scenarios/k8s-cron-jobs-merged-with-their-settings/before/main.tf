resource "kubernetes_config_map_v1" "cleanup" {
  metadata {
    generate_name = "job-"
  }
  data = {
    TASK  = "purge-sessions"
    BATCH = "500"
  }
}

resource "kubernetes_config_map_v1" "digest" {
  metadata {
    generate_name = "job-"
  }
  data = {
    TASK  = "send-digest"
    BATCH = "500"
  }
}

resource "kubernetes_cron_job_v1" "cleanup" {
  metadata {
    name = "purge-sessions"
  }
  spec {
    schedule = "0 2 * * *"
    job_template {
      metadata {}
      spec {
        template {
          metadata {}
          spec {
            container {
              name  = "job"
              image = "registry.example.com/jobs:4.1"
              env_from {
                config_map_ref {
                  name = kubernetes_config_map_v1.cleanup.metadata[0].name
                }
              }
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_cron_job_v1" "digest" {
  metadata {
    name = "send-digest"
  }
  spec {
    schedule = "0 6 * * *"
    job_template {
      metadata {}
      spec {
        template {
          metadata {}
          spec {
            container {
              name  = "job"
              image = "registry.example.com/jobs:4.1"
              env_from {
                config_map_ref {
                  name = kubernetes_config_map_v1.digest.metadata[0].name
                }
              }
            }
          }
        }
      }
    }
  }
}
