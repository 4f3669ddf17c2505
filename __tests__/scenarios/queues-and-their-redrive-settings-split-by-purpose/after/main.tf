locals {
  jobs = { image = "media-thumbnails", video = "media-transcodes" }
}

module "dead_letters" {
  source = "./modules/dead-letters"
  kinds  = keys(local.jobs)
}

module "work" {
  source   = "./modules/work"
  for_each = local.jobs

  name            = each.value
  dead_letter_arn = module.dead_letters.arns[each.key]
}
