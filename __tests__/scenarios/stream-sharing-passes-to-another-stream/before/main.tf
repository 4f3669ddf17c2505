resource "aws_kinesis_stream" "clicks" {
  name        = "shop-clicks"
  shard_count = 1
}

resource "aws_kinesis_stream" "orders" {
  name        = "shop-orders"
  shard_count = 1
}

resource "aws_kinesis_stream" "returns" {
  name        = "shop-returns"
  shard_count = 1
}

resource "aws_kinesis_resource_policy" "analytics" {
  resource_arn = aws_kinesis_stream.clicks.arn
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::510000000001:root" }, Action = ["kinesis:GetRecords", "kinesis:GetShardIterator"], Resource = aws_kinesis_stream.clicks.arn }]
  })
}

resource "aws_kinesis_resource_policy" "analytics_returns" {
  resource_arn = aws_kinesis_stream.returns.arn
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::510000000001:root" }, Action = ["kinesis:GetRecords", "kinesis:GetShardIterator"], Resource = aws_kinesis_stream.returns.arn }]
  })
}
