module "session_key" {
  source = "./modules/rotating"
  days   = 30
}

module "webhook_key" {
  source = "./modules/rotating"
  days   = 90
}

resource "terraform_data" "app_settings" {
  input = {
    SESSION_KEY = module.session_key.value
    WEBHOOK_KEY = module.webhook_key.value
    LOG_LEVEL   = "info"
  }
}
