# One environment for each open pull request.
module "preview" {
  source       = "./modules/preview"
  for_each     = toset(["2214", "2230"])
  pull_request = each.key
}
