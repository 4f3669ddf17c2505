resource "aws_s3_bucket" "this" {
  for_each = toset(["site", "docs"])

  bucket = "shop-example-${each.key}"
}

resource "aws_s3_object" "site_index" {
  bucket  = aws_s3_bucket.this["site"].id
  key     = "index.html"
  content = "<h1>The shop</h1>"
}

resource "aws_s3_object" "robots_txt" {
  bucket  = aws_s3_bucket.this["docs"].id
  key     = "robots.txt"
  content = "User-agent: *\nDisallow: /\n"
}

resource "aws_sns_topic" "reports" {
  name = "reports"
}

resource "aws_cloudwatch_event_rule" "every" {
  for_each = { hour = "1 hour", day = "1 day", week = "7 days" }

  name                = "every-${each.key}"
  schedule_expression = "rate(${each.value})"
}

resource "aws_cloudwatch_event_target" "report_hourly" {
  rule      = aws_cloudwatch_event_rule.every["hour"].name
  target_id = "report"
  arn       = aws_sns_topic.reports.arn
}

resource "aws_cloudwatch_event_target" "report_full" {
  rule      = aws_cloudwatch_event_rule.every["week"].name
  target_id = "report"
  arn       = aws_sns_topic.reports.arn
}
