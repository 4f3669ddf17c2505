resource "random_password" "staging" {
  length = 30
}

resource "random_password" "production" {
  length = 30
}

# The two were wired crosswise at first and have been live that way since.
resource "local_sensitive_file" "production" {
  filename = "out/production.pass"
  content  = random_password.staging.result
}

resource "local_sensitive_file" "staging" {
  filename = "out/staging.pass"
  content  = random_password.production.result
}
