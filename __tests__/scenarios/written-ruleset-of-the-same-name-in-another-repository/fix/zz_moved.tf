moved {
  from = github_repository_environment.prod
  to   = github_repository_environment.production
}
