// What a plan cannot show: parts that were left out, and outputs of other stacks that are still to come.
import { code, codeList, list, text, type Text } from '../common/prose'
import type { StackFacts } from '../facts/types/stack'
import type { Outputs } from '../facts/types/state'
import type { Draft, Rule } from './rule'

const MESSAGES = {
  targeted: text`The plan covers only part of the stack (\`-target\`, \`-exclude\` or deferred changes), so a full apply may do more than is shown here.`,
  unrefreshed: text`The plan was made with \`-refresh=false\`, so it does not see what was changed or deleted outside Terraform.`,
  mocked: text`The plan rests on Terragrunt's mock outputs, because a dependency has not been applied. Values from it, and the changes that they cause, are not real.`,
  excluded: text`The unit was not planned, since its \`exclude\` block keeps Terragrunt from planning and applying it.`,
}

/** "`vpc_id` of `core`". */
function spell(all: Outputs[]): Text {
  return list(all.map(({ stack, outputs }) => text`${codeList(outputs)} of ${code(stack)}`))
}

function stacksOf(all: Outputs[]): Text {
  return codeList(all.map(({ stack }) => stack))
}

function applyOrder({ name, follows, hasChanges }: StackFacts): Draft[] {
  if (!follows?.length || !hasChanges) return []
  const verb = follows.length > 1 ? 'are' : 'is'
  const message = text`This plan follows once ${stacksOf(follows)} ${verb} applied: it was made with the planned value of ${spell(follows)}.`
  return [
    {
      rule: 'apply-order',
      message,
      advice: text`Apply ${stacksOf(follows)} first, and then ${code(name)}.`,
    },
  ]
}

function unknownOutputs({ unknownOutputs: unknown, counts }: StackFacts): Draft[] {
  if (!unknown) return []
  const start = text`The value of ${spell(unknown.of)} is not known until it is applied`
  if (unknown.feeds.length === 0) {
    const message = text`${start}. It feeds no object that exists, but what is created here may differ from this plan.`
    return counts.create > 0 ? [{ rule: 'partial-plan', subject: 'unknown-output', message }] : []
  }
  return [
    {
      rule: 'unknown-output',
      isBlind: true,
      addresses: unknown.feeds,
      subject: JSON.stringify(unknown.of),
      message: text`${start}, and it feeds ${codeList(unknown.feeds)}. What happens to ${unknown.feeds.length > 1 ? 'them' : 'it'} cannot be known before then.`,
      advice: text`Approve this if any new value is safe there. Otherwise keep the output's value in this change, and switch the reader over in a later one.`,
    },
  ]
}

function untried({ untried: failed }: StackFacts): Draft[] {
  if (!failed) return []
  return [
    {
      rule: 'unknown-output',
      isBlind: true,
      gist: 'breaks a stack that reads an output',
      subject: JSON.stringify(failed.of),
      message: text`This stack reads ${spell(failed.of)}, which this change alters, and could not be planned against the new value: ${code(failed.why)}.`,
      advice: text`If the reader still uses an output that is removed or changes its shape, adapt the reader first. Otherwise approve this, and plan it after ${stacksOf(failed.of)} is applied.`,
    },
  ]
}

function untriedReaders({ untriedReaders: readers }: StackFacts): Draft[] {
  if (!readers?.length) return []
  return [
    {
      rule: 'partial-plan',
      subject: 'readers',
      message: text`Other stacks may read outputs that change here, and were not planned against the new values: ${stacksOf(readers)}.`,
      details: readers.map(({ stack, outputs }) => ({
        text: text`${code(stack)}: ${codeList(outputs)}`,
      })),
      advice: text`A review of the whole change in one run, with no stack named, plans them too.`,
    },
  ]
}

export const partialPlan: Rule = ({ stack }) => [
  ...stack.partial.map((kind): Draft => ({
    rule: 'partial-plan',
    subject: kind,
    message: MESSAGES[kind],
  })),
  ...unknownOutputs(stack),
  ...untried(stack),
  ...untriedReaders(stack),
  ...applyOrder(stack),
]
