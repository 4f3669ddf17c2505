module "federation" {
  source = "./modules/federation"
  for_each = {
    pipelines = { issuer = "tokens.ci.example.com", audiences = ["sts.amazonaws.com", "registry.example.com"] }
    cluster   = { issuer = "oidc.example.com/id/D44F", audiences = ["sts.amazonaws.com"] }
    jobs      = { issuer = "oidc.example.com/id/90BE", audiences = ["sts.amazonaws.com"] }
  }

  issuer    = each.value.issuer
  audiences = each.value.audiences
}
