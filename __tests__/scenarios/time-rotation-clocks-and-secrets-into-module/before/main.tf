resource "time_rotating" "monthly" {
  rotation_days = 30
}

resource "time_rotating" "quarterly" {
  rotation_days = 90
}

resource "random_bytes" "cookie" {
  length = 32
  keepers = {
    at = time_rotating.monthly.id
  }
}

resource "random_bytes" "hmac" {
  length = 32
  keepers = {
    at = time_rotating.quarterly.id
  }
}

resource "terraform_data" "app_settings" {
  input = {
    SESSION_KEY = random_bytes.cookie.base64
    WEBHOOK_KEY = random_bytes.hmac.base64
  }
}
