// The verdict in one line. It holds no foreign text, so it also serves as the commit's status.
import { unique } from '../common/collections'
import { count, list } from '../common/prose'
import { RULES } from '../config/rules'
import type { Loss } from '../facts/types/losses'
import type { Counts } from '../facts/types/stack'
import { holdsData } from '../plan/resource-types'
import {
  allFindings,
  type Finding,
  hasChanges,
  isSkipped,
  type Report,
  type StackReport,
  totalCounts,
  worstFirst,
} from '../policy/report'
import { present } from './blocks'

const VERBS: Record<keyof Counts, string> = {
  create: 'add',
  update: 'change',
  replace: 'replace',
  destroy: 'destroy',
  move: 'move',
  import: 'import',
  forget: 'forget',
}

/** "2 to add and 1 to change". Empty where all are zero. */
export function spellCounts(counts: Counts): string {
  const names = (Object.keys(VERBS) as (keyof Counts)[]).filter((name) => counts[name] > 0)
  const parts = names.map((name) => `${counts[name]} to ${VERBS[name]}`)
  return String(list(parts, parts.length))
}

function withData(losses: Loss[]): string {
  const holding = losses.filter((loss) => holdsData(loss.type)).length
  if (holding === 0) return ''
  if (losses.length === 1) return ', and it holds data'
  return holding === losses.length ? ', all with data' : `, ${holding} of them with data`
}

function lossHeadline(blocking: Finding[], losses: Loss[]): string {
  const theyWere = (amount: number): string => (amount === 1 ? 'it was' : 'they were')
  if (blocking.every((finding) => finding.question))
    return `${count(losses.length, 'resource')} would be destroyed, unless ${theyWere(losses.length)} only renamed`
  if (blocking.every((finding) => finding.moves?.length)) {
    const renamed = blocking.flatMap((finding) => finding.moves ?? []).length
    return `${count(renamed, 'resource')} would be destroyed only because ${theyWere(renamed)} renamed`
  }
  const fates = present(
    losses.some((loss) => loss.action === 'delete') && 'destroyed',
    losses.some((loss) => loss.action === 'replace') && 'replaced',
  )
  return `${count(losses.length, 'resource')} would be ${fates.join(' or ')}${withData(losses)}`
}

function blockedHeadline(worst: Finding, blocking: Finding[]): string {
  const resources = count(worst.addresses.length, 'resource')
  if (worst.rule === 'shared-state') return 'Stacks share one state'
  if (worst.rule === 'empty-state') return `The state is empty, ${worst.gist}`
  const losses = blocking.flatMap((finding) => finding.losses ?? [])
  if (losses.length > 0) return lossHeadline(blocking, losses)
  if (worst.rule === 'drift-recreate')
    return `${resources} deleted outside Terraform would be created again`
  return `Blocked: ${worst.gist ?? RULES[worst.rule].title.replaceAll('`', '')}`
}

function errorHeadline({ stacks }: Report): string {
  const failed = stacks.filter((stack) => stack.error && !isSkipped(stack))
  const planned = stacks.filter((stack) => !stack.isUnplanned)
  if (planned.length <= 1) return 'The plan could not be reviewed'
  return `${failed.length} of ${planned.length} stacks could not be reviewed`
}

/** On a schedule there is no pull request, so what a plan changes has drifted or waits for an apply. */
function scheduledHeadline({ stacks }: Report): string {
  const driftedIn = ({ vanished, reverted }: StackReport): Set<string> =>
    new Set([...vanished, ...reverted].map(({ address }) => address))
  let [drifted, waiting] = [0, 0]
  for (const stack of stacks) {
    const own = driftedIn(stack)
    drifted += own.size
    // Reads and outputs only follow from other changes, where there are any.
    const resources = stack.diffs.filter(({ action }) => action !== 'read' && action !== 'output')
    const changes = resources.length > 0 || !stack.hasChanges ? resources : stack.diffs
    waiting += changes.filter((diff) => !own.has(diff.address)).length
  }
  const parts = present(
    drifted > 0 && `${count(drifted, 'resource has', 'resources have')} drifted`,
    waiting > 0 && `${count(waiting, 'change is', 'changes are')} merged but not applied`,
  )
  return parts.join(', and ') || 'Nothing has drifted, and everything is applied'
}

function passingHeadline(report: Report): string {
  const planned = report.stacks.filter((stack) => !stack.isUnplanned)
  if (planned.length === 0) return 'No stack is affected'
  if (planned.every(isSkipped)) return 'Nothing was reviewed'
  if (!hasChanges(report)) return 'No changes'
  const counts = totalCounts(report)
  const changes = spellCounts(counts) || 'only outputs change'
  const findings = allFindings(report)
  if (findings.some((finding) => finding.approvedBy.length > 0)) return `Approved: ${changes}`
  const losesSomething =
    counts.destroy + counts.replace > 0 || findings.some(({ harmed }) => harmed)
  return `${losesSomething ? 'Nothing blocks' : 'Nothing is destroyed'}: ${changes}`
}

/** What follows the verdict: the worst that passes, other open findings, and skipped stacks. */
export function caveats(report: Report): string {
  const open = allFindings(report)
    .filter((finding) => finding.severity !== 'notice')
    .sort(worstFirst)
  const isTold = report.verdict === 'pass' && !report.isScheduled
  const gist = open.find((finding) => finding.gist)?.gist
  // The same warning in three environments is one warning.
  const amount = (severity: string): number => {
    const own = open.filter((one) => one.severity === severity && !(gist && one.gist === gist))
    return unique(own.map(({ rule, addresses, message }) => `${rule} ${addresses[0] ?? message}`))
      .length
  }
  const [errors, warnings] = isTold ? [amount('error'), amount('warning')] : [0, 0]
  const skipped = report.stacks.filter(isSkipped).length
  return present(
    isTold && gist,
    errors > 0 && count(errors, 'non-blocking error'),
    warnings > 0 && count(warnings, 'warning'),
    skipped > 0 && `${count(skipped, 'stack')} skipped`,
    Boolean(report.guard?.differences.length) && 'not the plan that was reviewed',
  )
    .map((caveat) => ` · ${caveat}`)
    .join('')
}

/** The headline without its caveats. */
export function verdictWords(report: Report): string {
  const words = outcomeWords(report)
  if (!report.guard || report.verdict === 'pass') return words
  return `Apply stopped: ${words.replace(/^Blocked: /, '').replace(/^[A-Z]/, (first) => first.toLowerCase())}`
}

function outcomeWords(report: Report): string {
  if (report.verdict === 'error') return errorHeadline(report)
  if (report.isScheduled) return scheduledHeadline(report)
  const blocking = allFindings(report).filter((finding) => finding.blocks)
  const [worst] = blocking.sort(worstFirst)
  return worst ? blockedHeadline(worst, blocking) : passingHeadline(report)
}

export function headline(report: Report): string {
  return verdictWords(report) + caveats(report)
}
