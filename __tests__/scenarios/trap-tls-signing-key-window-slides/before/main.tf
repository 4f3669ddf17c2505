locals {
  generations = ["2026-h1", "2026-h2"]
}
