import { text } from '../common/prose'
import type { Rule } from './rule'

const MESSAGES = {
  targeted: text`The plan covers only part of the stack (\`-target\`, \`-exclude\` or deferred changes), so a full apply may do more than is shown here.`,
  unrefreshed: text`The plan was made with \`-refresh=false\`, so it does not see what was changed or deleted outside Terraform.`,
  mocked: text`The plan rests on Terragrunt's mock outputs, because a dependency has not been applied. Values from it, and the changes that they cause, are not real.`,
}

export const partialPlan: Rule = ({ stack }) =>
  stack.partial.map((kind) => ({ rule: 'partial-plan', subject: kind, message: MESSAGES[kind] }))
