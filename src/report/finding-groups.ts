// Which findings are told as one. They stay apart in the report, since approvals name them by id.
import { groupBy, type Some } from '../common/collections'
import { basename, dirname } from '../common/paths'
import { code, count, text } from '../common/prose'
import type { Loss } from '../facts/types/losses'
import { holdsData } from '../plan/resource-types'
import { type Finding, type Report, type StackReport, worstFirst } from '../policy/report'

/** One cause, with every finding and stack that it has. */
export interface FindingGroup {
  /** What is told. For a deleted file, this is all of its findings in one. */
  finding: Finding
  members: Some<{ finding: Finding; stack: StackReport }>
  /** The file from which the change deletes the blocks of all its losses. */
  file?: { name: string; isDeleted: boolean }
}

const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' }

export function iconOf({ approvedBy, severity }: Finding): string {
  return approvedBy.length > 0 ? '✅' : ICONS[severity]
}

/** What somebody approved, and any loss of data, stays in sight. Other notices go in a fold. */
export function isRoutine({ severity, approvedBy, losses = [] }: Finding): boolean {
  const losesData = losses.some((loss) => holdsData(loss.type))
  return severity === 'notice' && approvedBy.length === 0 && !losesData
}

/** The file from which a plain destroy's block was deleted, unless it has more to say than that. */
function fileOf({ rule, losses = [] }: Finding, stack: StackReport): FindingGroup['file'] {
  const removal = losses[0]?.removal
  const hasMoreToSay = (loss: Loss): boolean =>
    Boolean(loss.upgrade ?? loss.commit ?? (loss.lookAlike && !loss.lookAlike.differs)) ||
    loss.origin === 'base'
  if (rule !== 'unexpected-destroy' || removal?.kind !== 'block' || !removal.checked)
    return undefined
  if (!removal.place || stack.isEmptied || losses.some(hasMoreToSay)) return undefined
  const { file } = removal.place
  const isThere = ({ parent, removal }: Loss): boolean =>
    Boolean(parent) || removal?.place?.file === file
  return losses.every(isThere)
    ? { name: file, isDeleted: removal.isFileDeleted ?? false }
    : undefined
}

function joinedByFile(findings: Some<Finding>, stack: StackReport): FindingGroup {
  const [first] = findings
  const members = findings.map((finding) => ({ finding, stack })) as FindingGroup['members']
  const file = fileOf(first, stack)
  const saysMoreAlone = !file?.isDeleted || first.losses?.some((loss) => loss.lookAlike)
  if (!file || (findings.length === 1 && saysMoreAlone)) return { finding: first, members }
  const losses = findings.flatMap((finding) => finding.losses ?? [])
  const name = code(dirname(file.name) === stack.directory ? basename(file.name) : file.name)
  const deleted = file.isDeleted ? name : text`blocks from ${name}`
  const finding: Finding = {
    ...first,
    losses,
    addresses: findings.flatMap(({ addresses }) => addresses),
    message: text`Deleting ${deleted} destroys ${count(losses.length, 'resource')}`,
    details: undefined,
    advice: undefined,
  }
  return { finding, members, file }
}

function groupsIn(stack: StackReport): FindingGroup[] {
  const causeOf = (finding: Finding): unknown => {
    const file = fileOf(finding, stack)
    const { severity, blocks, remarks } = finding
    return file ? JSON.stringify([file.name, severity, blocks, remarks]) : finding
  }
  return [...groupBy(stack.findings, causeOf).values()].map((own) => joinedByFile(own, stack))
}

/** Equal for groups that read the same. A fix in a shared module does even where addresses differ. */
function wordsOf({ finding }: FindingGroup): string {
  const { rule, severity, blocks, message, details, snippets, advice, remarks, question } = finding
  const hasSharedFix = Boolean(finding.moves && snippets?.length)
  const lost = finding.losses?.map(({ lostWith }) => lostWith)
  const subject = hasSharedFix ? [] : [message, finding.addresses, lost]
  return JSON.stringify([
    rule,
    severity,
    blocks,
    subject,
    details,
    snippets,
    advice,
    remarks,
    question,
  ])
}

/** The worst first. */
export function findingGroups({ stacks }: Report): FindingGroup[] {
  const own = stacks.flatMap(groupsIn)
  const join = (same: Some<FindingGroup>): FindingGroup => ({
    ...same[0],
    members: same.flatMap(({ members }) => members) as FindingGroup['members'],
  })
  const groups = stacks.length > 1 ? [...groupBy(own, wordsOf).values()].map(join) : own
  return groups.sort((a, b) => worstFirst(a.finding, b.finding))
}

/** Whether planward has said what to write instead, so that approving it is the second choice. */
export function hasFix({ rule, moves = [], snippets = [], question }: Finding): boolean {
  const isMove = ['missing-moved', 'index-shift', 'cross-stack-move'].includes(rule)
  return isMove && !question && moves.length + snippets.length > 0
}
