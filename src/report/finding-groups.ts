import { groupBy, type Some } from '../common/collections'
import { type Finding, type Report, type StackReport, worstFirst } from '../policy/report'

/** One finding, with every stack that has it. */
export type Told = Some<{ finding: Finding; stack: StackReport }>

/** The same finding in many stacks is told once. A fix in a shared module is the same even where the addresses are not. */
export function toldOnce({ stacks }: Report): Told[] {
  const all = stacks.flatMap((stack) => stack.findings.map((finding) => ({ finding, stack })))
  const keyOf = ({ finding }: (typeof all)[number]): string => {
    const { rule, severity, blocks, message, details, snippets, advice, remarks, moves } = finding
    return JSON.stringify([
      rule,
      severity,
      blocks,
      moves && snippets?.length ? '' : message,
      details?.slice(0, 20),
      snippets,
      advice,
      remarks,
    ])
  }
  const groups =
    stacks.length > 1 ? [...groupBy(all, keyOf).values()] : all.map((one): Told => [one])
  return groups.sort((a, b) => worstFirst(a[0].finding, b[0].finding))
}

export function worstStacksFirst({ stacks }: Report): StackReport[] {
  const weight = ({ counts }: StackReport): number =>
    (counts.destroy + counts.replace) * 1e6 + counts.update + counts.create
  const byFindings = ({ findings: [a] }: StackReport, { findings: [b] }: StackReport): number =>
    a && b ? worstFirst(a, b) : Number(!a) - Number(!b)
  return stacks.toSorted(
    (a, b) => Number(!a.error) - Number(!b.error) || byFindings(a, b) || weight(b) - weight(a),
  )
}

export function isQuiet(stack: StackReport): boolean {
  return !stack.error && !stack.hasChanges && stack.findings.every((finding) => finding.isGeneral)
}
