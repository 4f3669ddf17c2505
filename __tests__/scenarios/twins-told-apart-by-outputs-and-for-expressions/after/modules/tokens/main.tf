resource "random_string" "billing" {
  length  = 20
  special = false
}

resource "random_string" "cache" {
  length  = 20
  special = false
}

resource "random_string" "queue" {
  length  = 20
  special = false
}

resource "random_string" "search" {
  length  = 20
  special = false
}

output "north" { value = random_string.search.result }
output "south" { value = random_string.billing.result }

output "by_agent" {
  value = {
    east = random_string.queue.result
    west = random_string.cache.result
  }
}
