resource "vault_mount" "services" {
  path    = "services"
  type    = "kv"
  options = { version = "2" }
}

resource "terraform_data" "rotation" {
  input = "2027-q1"
}

resource "vault_kv_secret_v2" "mailer" {
  mount               = vault_mount.services.path
  name                = "mailer/smtp"
  data_json           = jsonencode({ password = "example-winter-value" })
  delete_all_versions = true

  lifecycle {
    create_before_destroy = true
    replace_triggered_by  = [terraform_data.rotation]
  }
}
