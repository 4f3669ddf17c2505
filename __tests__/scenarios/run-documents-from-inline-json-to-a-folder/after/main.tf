module "runbook" {
  source   = "./modules/runbook"
  for_each = fileset("${path.module}/scripts", "*.sh")

  title  = join("", [for word in split("-", trimsuffix(each.key, ".sh")) : title(word)])
  script = file("${path.module}/scripts/${each.key}")
}
