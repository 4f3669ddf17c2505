moved {
  from = kubernetes_config_map_v1.cleanup
  to   = kubernetes_config_map_v1.job["purge-sessions"]
}

moved {
  from = kubernetes_config_map_v1.digest
  to   = kubernetes_config_map_v1.job["send-digest"]
}

moved {
  from = kubernetes_cron_job_v1.cleanup
  to   = kubernetes_cron_job_v1.job["purge-sessions"]
}

moved {
  from = kubernetes_cron_job_v1.digest
  to   = kubernetes_cron_job_v1.job["send-digest"]
}
