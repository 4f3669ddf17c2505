resource "random_uuid" "installation" {

}

resource "random_uuid" "telemetry" {

}

resource "random_bytes" "key" {
  for_each = toset(["encryption", "signing"])
  length   = 32
}

resource "time_static" "installed" {

}

output "installation_id" {
  value = random_uuid.installation.result
}

output "telemetry_id" {
  value = random_uuid.telemetry.result
}

output "signing_key" {
  value     = random_bytes.key["signing"].base64
  sensitive = true
}

output "encryption_key" {
  value     = random_bytes.key["encryption"].base64
  sensitive = true
}

output "installed_at" {
  value = time_static.installed.rfc3339
}
