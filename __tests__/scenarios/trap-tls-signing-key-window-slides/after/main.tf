locals {
  generations = ["2026-h2", "2027-h1"]
}
