variable "name" { type = string }
variable "shards" { type = number }

resource "aws_kinesis_stream" "this" {
  name        = "feed-${var.name}"
  shard_count = var.shards
}

resource "random_bytes" "salt" {
  length = 16
}
