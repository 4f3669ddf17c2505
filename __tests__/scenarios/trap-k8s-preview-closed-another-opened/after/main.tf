# One environment for each open pull request.
module "preview" {
  source       = "./modules/preview"
  for_each     = toset(["2230", "2241"])
  pull_request = each.key
}
