locals {
  jobs = {
    purge-sessions = "0 3 * * *"
    send-digest    = "0 6 * * *"
    rebuild-index  = "0 2 * * *"
  }
}

resource "kubernetes_config_map_v1" "job" {
  for_each = local.jobs
  metadata {
    generate_name = "job-"
  }
  data = {
    TASK  = each.key
    BATCH = "1000"
  }
}

resource "kubernetes_cron_job_v1" "job" {
  for_each = local.jobs
  metadata {
    name = each.key
  }
  spec {
    schedule           = each.value
    concurrency_policy = "Forbid"
    job_template {
      metadata {}
      spec {
        template {
          metadata {}
          spec {
            container {
              name  = "job"
              image = "registry.example.com/jobs:4.2"
              env_from {
                config_map_ref {
                  name = kubernetes_config_map_v1.job[each.key].metadata[0].name
                }
              }
            }
          }
        }
      }
    }
  }
}
