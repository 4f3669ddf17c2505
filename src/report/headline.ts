import { count, list } from '../common/prose'
import { RULES } from '../config/rules'
import type { Loss } from '../facts/types/losses'
import type { Counts } from '../facts/types/stack'
import { holdsData } from '../plan/resource-types'
import {
  allFindings,
  type Finding,
  hasChanges,
  type Report,
  totalCounts,
  worstFirst,
} from '../policy/report'

export function spellCounts({
  create,
  update,
  replace,
  destroy,
  move,
  import: imported,
  forget,
}: Counts): string {
  const parts = Object.entries({
    add: create,
    change: update,
    replace,
    destroy,
    move,
    import: imported,
    forget,
  })
  return list(
    parts.filter(([, amount]) => amount > 0).map(([verb, amount]) => `${amount} to ${verb}`),
    7,
  ).toString()
}

function lossHeadline(blocking: Finding[], losses: Loss[]): string {
  const renamed = blocking.flatMap((finding) => finding.moves ?? []).length
  if (blocking.every((finding) => finding.moves?.length)) {
    return `${count(renamed, 'resource')} would be destroyed only because ${renamed === 1 ? 'it was' : 'they were'} renamed`
  }
  const fates = [
    losses.some((loss) => loss.action === 'delete') && 'destroyed',
    losses.some((loss) => loss.action === 'replace') && 'replaced',
  ].filter(Boolean)
  const holding = losses.filter((loss) => holdsData(loss.type)).length
  const data =
    holding === 0
      ? ''
      : losses.length === 1
        ? ', and it holds data'
        : `, ${holding === losses.length ? 'all' : `${holding} of them`} with data`
  return `${count(losses.length, 'resource')} would be ${fates.join(' or ')}${data}`
}

/** The verdict in one line of plain words. It holds no foreign text, so it also serves as the status. */
export function headline(report: Report): string {
  const findings = allFindings(report).sort(worstFirst)
  if (report.verdict === 'error') {
    const [failed, planned] = [
      report.stacks.filter((stack) => stack.error),
      report.stacks.filter((stack) => !stack.isUnplanned),
    ]
    return planned.length > 1
      ? `${failed.length} of ${planned.length} stacks could not be reviewed`
      : 'The plan could not be reviewed'
  }
  const blocking = findings.filter((finding) => finding.blocks)
  const losses = blocking.flatMap((finding) => finding.losses ?? [])
  const [worst] = blocking
  if (worst?.rule === 'shared-state') return 'Stacks share one state'
  if (worst?.rule === 'empty-state')
    return `The state is empty, so ${count(worst.addresses.length, 'resource')} would be created a second time`
  if (losses.length > 0) return lossHeadline(blocking, losses)
  if (worst?.rule === 'drift-recreate')
    return `${count(worst.addresses.length, 'resource')} deleted outside Terraform would be created again`
  if (worst) return `Blocked: ${RULES[worst.rule].title.replaceAll('`', '')}`
  const open = (['error', 'warning'] as const).map(
    (severity) =>
      [severity, findings.filter((finding) => finding.severity === severity).length] as const,
  )
  const caveat = open
    .filter(([, amount]) => amount > 0)
    .map(
      ([severity, amount]) =>
        `, ${count(amount, severity === 'error' ? 'non-blocking error' : severity)}`,
    )
    .join('')
  if (report.stacks.every((stack) => stack.isUnplanned)) return `No stack is affected${caveat}`
  const counts = totalCounts(report)
  if (!hasChanges(report)) return `No changes${caveat}`
  const lead =
    counts.destroy + counts.replace === 0
      ? 'Nothing is destroyed'
      : findings.some((finding) => finding.approvedBy.length > 0)
        ? 'Approved'
        : 'Nothing blocks'
  return `${lead}: ${spellCounts(counts) || 'only outputs change'}${caveat}`
}
