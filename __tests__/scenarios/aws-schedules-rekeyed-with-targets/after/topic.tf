resource "aws_sns_topic" "jobs" {
  name = "batch-jobs"
}
