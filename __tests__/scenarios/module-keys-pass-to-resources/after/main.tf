locals {
  feeds = { orders = 1, clicks = 2 }
}

resource "aws_kinesis_stream" "feed" {
  for_each = local.feeds

  name             = "feed-${each.key}"
  shard_count      = each.value
  retention_period = 48
}

resource "random_bytes" "partition_salt" {
  for_each = local.feeds

  length = 16
}
