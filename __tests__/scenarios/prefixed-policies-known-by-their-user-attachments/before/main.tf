locals {
  jobs = ["thumbnails", "invoices"]
}

resource "aws_iam_user" "job" {
  for_each = toset(local.jobs)
  name     = "svc-${each.key}"
}

resource "aws_iam_policy" "job" {
  count       = length(local.jobs)
  name_prefix = "job-"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "arn:aws:s3:::harbour-${local.jobs[count.index]}/*" }]
  })
}

resource "aws_iam_user_policy_attachment" "job" {
  count      = length(local.jobs)
  user       = aws_iam_user.job[local.jobs[count.index]].name
  policy_arn = aws_iam_policy.job[count.index].arn
}
