resource "github_repository_ruleset" "billing" {
  name        = "main"
  repository  = "billing"
  target      = "branch"
  enforcement = "active"
}

resource "github_repository_environment" "production" {
  environment = "prod"
  repository  = "shop"
}
