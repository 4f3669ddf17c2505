resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_eip" "sftp" {
  domain = "vpc"
}

resource "aws_ssm_parameter" "sftp_ip" {
  name           = "/sftp/ip"
  type           = "String"
  insecure_value = aws_eip.sftp.public_ip
}

resource "aws_kms_key" "exports" {
  enable_key_rotation = true
}

resource "aws_sns_topic" "exports" {
  name              = "exports"
  kms_master_key_id = aws_kms_key.exports.id
}
