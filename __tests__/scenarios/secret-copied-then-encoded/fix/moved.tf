moved {
  from = local_file.auth
  to   = local_file.registry_auth
}
