resource "terraform_data" "seed" {
  for_each = { catalog = "2024-03", stock = "2024-07" }

  triggers_replace = {
    database = each.key
    snapshot = each.value
  }

  provisioner "local-exec" {
    command = "echo seeding ${each.key}"
  }
}

resource "terraform_data" "bootstrap" {
  triggers_replace = {
    cluster = "shop-prod"
  }

  provisioner "local-exec" {
    command = "echo initialising"
  }
}
