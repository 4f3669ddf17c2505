resource "random_string" "t1" {
  length  = 20
  special = false
}

resource "random_string" "t2" {
  length  = 20
  special = false
}

resource "random_string" "t3" {
  length  = 20
  special = false
}

resource "random_string" "t4" {
  length  = 20
  special = false
}

output "north" { value = random_string.t1.result }
output "south" { value = random_string.t2.result }

output "by_agent" {
  value = {
    east = random_string.t3.result
    west = random_string.t4.result
  }
}
