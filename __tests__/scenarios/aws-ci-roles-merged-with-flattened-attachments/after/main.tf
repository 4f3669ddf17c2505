locals {
  stages = { plan = ["state", "logs"], apply = ["logs", "release", "state"] }
  grants = merge([for stage, policies in local.stages : { for policy in policies : "${stage}/${policy}" => { stage = stage, policy = policy } }]...)
}

resource "aws_iam_role" "stage" {
  for_each             = local.stages
  name                 = "ci-${each.key}"
  assume_role_policy   = local.trust
  max_session_duration = 7200
  description          = "Runs the ${each.key} stage"
}

resource "aws_iam_role_policy_attachment" "grant" {
  for_each   = local.grants
  role       = aws_iam_role.stage[each.value.stage].id
  policy_arn = aws_iam_policy.ci[each.value.policy].arn
}
