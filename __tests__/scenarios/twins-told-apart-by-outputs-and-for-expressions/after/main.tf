module "tokens" {
  source = "./modules/tokens"
}

locals {
  lines = { for agent, token in module.tokens.by_agent : agent => "TOKEN=${token}\n" }
}

resource "local_file" "agent" {
  for_each = toset(["east", "west"])

  filename = "out/${each.key}.env"
  content  = local.lines[each.key]
}

output "north_token" { value = module.tokens.north }
output "south_token" { value = module.tokens.south }
