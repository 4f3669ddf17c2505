resource "aws_kinesis_stream" "audit" {
  name        = "audit-trail"
  shard_count = 1
}

resource "aws_cloudwatch_event_rule" "purge" {
  name                = "purge-expired-accounts"
  schedule_expression = "rate(1 hour)"
  state               = "ENABLED"
}

resource "aws_glue_catalog_database" "audit" {
  name = "audit"
}

resource "aws_glue_catalog_database" "billing" {
  name = "billing"
}
