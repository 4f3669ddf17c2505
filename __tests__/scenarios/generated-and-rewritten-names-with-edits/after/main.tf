resource "aws_efs_file_system" "builds" {
  encrypted = true
  tags      = { Team = "platform" }
}

resource "aws_efs_file_system" "uploads" {
  encrypted = true
  tags      = { Team = "platform" }
}

resource "aws_efs_access_point" "uploads" {
  file_system_id = aws_efs_file_system.uploads.id

  root_directory {
    path = "/incoming"
  }
}

resource "aws_efs_access_point" "builds" {
  file_system_id = aws_efs_file_system.builds.id

  root_directory {
    path = "/artifacts"
  }
}

resource "aws_route53_zone" "main" {
  name = "corp.example"
}

resource "aws_route53_record" "downloads" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "Files.Corp.Example."
  type    = "A"
  ttl     = 300
  records = ["192.0.2.10"]
}

resource "aws_dynamodb_table" "file_locks" {
  name         = "file-locks"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "path"

  attribute {
    name = "path"
    type = "S"
  }
}
