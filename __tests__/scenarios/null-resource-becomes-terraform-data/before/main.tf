resource "null_resource" "seed" {
  for_each = { catalog = "2024-03", stock = "2024-07" }

  triggers = {
    database = each.key
    snapshot = each.value
  }

  provisioner "local-exec" {
    command = "echo seeding ${each.key}"
  }
}

resource "null_resource" "init" {
  triggers = {
    cluster = "shop-prod"
  }

  provisioner "local-exec" {
    command = "echo initialising"
  }
}
