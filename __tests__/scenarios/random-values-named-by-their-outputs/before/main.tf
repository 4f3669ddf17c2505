resource "random_uuid" "a" {

}

resource "random_uuid" "b" {

}

resource "random_bytes" "k1" {
  length = 32
}

resource "random_bytes" "k2" {
  length = 32
}

resource "time_static" "t" {

}

output "installation_id" {
  value = random_uuid.b.result
}

output "telemetry_id" {
  value = random_uuid.a.result
}

output "signing_key" {
  value     = random_bytes.k1.base64
  sensitive = true
}

output "encryption_key" {
  value     = random_bytes.k2.base64
  sensitive = true
}

output "installed_at" {
  value = time_static.t.rfc3339
}
