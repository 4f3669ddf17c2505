resource "aws_efs_file_system" "fs1" {
  encrypted = true
  tags      = { Team = "ops" }
}

resource "aws_efs_file_system" "fs2" {
  encrypted = true
  tags      = { Team = "ops" }
}

resource "aws_efs_access_point" "ap1" {
  file_system_id = aws_efs_file_system.fs1.id

  root_directory {
    path = "/incoming"
  }
}

resource "aws_efs_access_point" "ap2" {
  file_system_id = aws_efs_file_system.fs2.id

  root_directory {
    path = "/artifacts"
  }
}

resource "aws_route53_zone" "main" {
  name = "corp.example"
}

resource "aws_route53_record" "files" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "Files.Corp.Example."
  type    = "A"
  ttl     = 3600
  records = ["192.0.2.10"]
}

resource "aws_dynamodb_table" "locks" {
  name         = "file-locks"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }
}
