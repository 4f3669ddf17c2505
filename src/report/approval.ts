// The comments that approve findings, written so that they can be copied.
import { groupBy, unique } from '../common/collections'
import { capitalised, code, codeList, joined, text, type Text } from '../common/prose'
import { type Block, fold, lazy, paragraph, present } from './blocks'
import { type FindingGroup, hasFix } from './finding-groups'

export function allowCommand(groups: FindingGroup[]): Block {
  const ids = groups.flatMap(({ members }) => members.map(({ finding }) => finding.id))
  return { kind: 'command', name: 'allow', ids }
}

/** Who may approve. The policy can name other people for each stack. */
export function approversOf(groups: FindingGroup[]): Text {
  const members = groups.flatMap((group) => group.members)
  const kinds = [...groupBy(members, ({ finding }) => String(finding.approvers)).values()]
  const each = kinds.map((own) => {
    const stacks = unique(own.map(({ stack }) => stack.name))
    const [{ finding }] = own
    return kinds.length > 1
      ? text`${finding.approvers} (in ${codeList(stacks, 3)})`
      : finding.approvers
  })
  return joined(each, ' and ')
}

/** One line for all that blocks and has no fix. A lone question shows its own. */
export function approvalForAll(groups: FindingGroup[]): Block[] {
  const open = groups.filter(({ finding }) => finding.blocks && !hasFix(finding))
  const questions = open.filter(({ finding }) => finding.question).length
  if (open.length === 0 || (open.length === 1 && questions === 1)) return []
  const hasFixes = groups.some(({ finding }) => finding.blocks && hasFix(finding))
  const all = open.length === 1 ? 'it' : `all ${open.length} findings`
  return [
    paragraph(
      text`If that is meant, ${approversOf(open)} can approve ${hasFixes ? 'what has no fix' : all} with a comment`,
      questions > 0 &&
        text`, which also answers the ${questions === 1 ? 'question' : 'questions'} below with “not the same object”`,
      text`:`,
    ),
    allowCommand(open),
  ]
}

/** A line for each finding, where the line for all does not do. */
export function approvalsOneByOne(groups: FindingGroup[]): Block[] {
  const blocking = groups.filter(({ finding }) => finding.blocks)
  const members = blocking.flatMap((group) => group.members)
  const isCovered = members.length === 1 && !members.some(({ finding }) => hasFix(finding))
  if (members.length === 0 || isCovered) return []
  const hasManyStacks = members.some(({ stack }) => stack !== members[0]?.stack)
  const sections = lazy(members, ({ finding, stack }): Block[] => [
    paragraph(
      hasManyStacks && text`${code(stack.name)}: `,
      { rule: finding.rule },
      finding.addresses.length > 0 && text`, ${codeList(finding.addresses, 3)}`,
    ),
    { kind: 'command', name: 'allow', ids: [finding.id] },
  ])
  const isAllFixable = members.every(({ finding }) => hasFix(finding))
  return present(
    fold(
      isAllFixable ? 'Approve the destroy instead' : 'Approve one finding at a time',
      paragraph(
        text`${capitalised(approversOf(blocking))} can comment with one of these lines. Words after the id are kept as the reason.`,
      ),
      { kind: 'sections', noun: 'finding', sections },
    ),
  )
}
