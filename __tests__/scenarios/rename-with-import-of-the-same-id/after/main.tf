resource "random_integer" "b" {
  min = 1
  max = 1
}

import {
  to = random_integer.b
  id = "1,1,1"
}
