resource "github_repository_ruleset" "legacy" {
  name        = "main"
  repository  = "legacy-api"
  target      = "branch"
  enforcement = "active"
}

resource "github_repository_environment" "prod" {
  environment = "prod"
  repository  = "shop"
}
