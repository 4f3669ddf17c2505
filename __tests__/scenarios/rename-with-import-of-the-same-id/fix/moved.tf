moved {
  from = random_integer.a
  to   = random_integer.b
}
