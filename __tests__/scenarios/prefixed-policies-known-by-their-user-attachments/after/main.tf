locals {
  jobs = ["thumbnails", "invoices"]
}

resource "aws_iam_user" "job" {
  for_each = toset(local.jobs)
  name     = "svc-${each.key}"
}

module "access" {
  source   = "./modules/access"
  for_each = { for job, user in aws_iam_user.job : user.name => job }

  user   = each.key
  bucket = "harbour-${each.value}"
}
