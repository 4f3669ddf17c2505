import type { Diagnostic } from '../common/errors'
import type { Text } from '../common/prose'
import { RULE_NAMES, type RuleName, SEVERITIES, type Severity } from '../config/rules'
import { type Counts, NO_COUNTS, type StackFacts } from '../facts/types/stack'
import type { Fix } from '../hcl/write'
import { holdsData } from '../plan/resource-types'
import type { Draft } from '../rules/rule'

export type Verdict = 'pass' | 'fail' | 'error'

export interface Finding extends Omit<Draft, 'subject'> {
  id: string
  rule: RuleName
  severity: Severity
  addresses: string[]
  blocks: boolean
  approvedBy: string[]
  /** Why it is milder or stricter than its rule. */
  remarks: Text[]
  /** It is about the change as a whole, and only listed under a stack. */
  isGeneral?: boolean
}

export interface StackReport extends Omit<StackFacts, 'error' | 'fixes'> {
  error?: { message: string; diagnostics: (Diagnostic & { cure?: string })[] }
  findings: Finding[]
  fixes: Fix[]
  /** It was not planned, and is only here for its findings. */
  isUnplanned?: boolean
}

export interface Report {
  verdict: Verdict
  commit?: string
  base?: string
  /** Why there is no review at all. */
  error?: string
  stacks: StackReport[]
  limits: string[]
  /** Answers to approvals that had no effect. */
  answers: string[]
}

export function failedReport(error: string, commit?: string): Report {
  return { verdict: 'error', commit, error, stacks: [], limits: [], answers: [] }
}

export function totalCounts({ stacks }: Report): Counts {
  const total = { ...NO_COUNTS }
  for (const { counts } of stacks)
    for (const name of Object.keys(total) as (keyof Counts)[]) total[name] += counts[name]
  return total
}

export function allFindings({ stacks }: Report): Finding[] {
  return stacks.flatMap((stack) => stack.findings)
}

export function hasChanges({ stacks }: Report): boolean {
  return stacks.some((stack) => stack.hasChanges)
}

export function worstFirst(a: Finding, b: Finding): number {
  const ranks = (finding: Finding): number[] => [
    Number(!finding.blocks),
    SEVERITIES.indexOf(finding.severity),
    RULE_NAMES.indexOf(finding.rule === 'unexpected-replace' ? 'unexpected-destroy' : finding.rule),
    Number(!finding.losses?.some((loss) => holdsData(loss.type))),
  ]
  const [first, second] = [ranks(a), ranks(b)]
  return (
    first.map((rank, at) => rank - (second[at] ?? 0)).find((difference) => difference !== 0) ?? 0
  )
}
