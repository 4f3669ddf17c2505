resource "local_file" "licence" {
  filename = "out/licence.txt"
  content  = "owner=${local.owner}\n"
}

resource "local_file" "telemetry" {
  filename = "out/telemetry.txt"
  content  = "device=${local.device}\n"
}
