variable "name" {}
variable "shared" {}

resource "aws_kinesis_stream" "this" {
  name             = var.name
  shard_count      = 1
  retention_period = 48
}

resource "aws_kinesis_resource_policy" "analytics" {
  count = var.shared ? 1 : 0

  resource_arn = aws_kinesis_stream.this.arn
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::510000000001:root" }, Action = ["kinesis:GetRecords", "kinesis:GetShardIterator"], Resource = aws_kinesis_stream.this.arn }]
  })
}
