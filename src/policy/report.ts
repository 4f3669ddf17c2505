// The outcome of a review, as data. src/report/ lays it out.
import type { Diagnostic } from '../common/errors'
import type { Text } from '../common/prose'
import type { PolicySettings } from '../config/policy-schema'
import { RULE_NAMES, type RuleName, SEVERITIES, type Severity } from '../config/rules'
import type { ChangeFacts } from '../facts/types/change'
import { type Counts, NO_COUNTS, type StackFacts } from '../facts/types/stack'
import type { Fix } from '../hcl/write'
import { holdsData } from '../plan/resource-types'
import type { Draft } from '../rules/rule'

/** `fail` means that a finding blocks, and `error` that something could not be reviewed. */
export type Verdict = 'pass' | 'fail' | 'error'

/** One person's approval or skip. */
export interface Signoff {
  by: string
  /** What they typed after the ids, as they typed it. */
  reason?: string
  isAuthor: boolean
}

/** What a rule has found, after the policy and the approvals have had their say. */
export interface Finding extends Omit<Draft, 'subject'> {
  id: string
  rule: RuleName
  severity: Severity
  addresses: string[]
  blocks: boolean
  /** Empty unless all of it is approved. */
  approvedBy: string[]
  /** Also those that cover only some of its addresses. `remarks` says the same in words. */
  approvals: Signoff[]
  /** Who may approve it, such as "someone with write access". */
  approvers: Text
  /** Why it is milder or stricter than its rule. */
  remarks: Text[]
  /** It is about the change as a whole, and only listed under a stack. */
  isGeneral?: boolean
}

/** The way past a stack that could not be reviewed: `/planward skip ID`. */
export interface Skip {
  id: string
  approvers: Text
  /** Who has skipped it. */
  by: Signoff[]
}

/** One stack's facts, with what was found in them. */
export interface StackReport extends Omit<StackFacts, 'error' | 'fixes'> {
  error?: {
    message: string
    diagnostics: (Diagnostic & { cure?: string })[]
    /** YAML for the configuration file that would mend it. */
    configuration?: string
  }
  /** Only beside an `error`, which a skipped stack keeps. */
  skip?: Skip
  findings: Finding[]
  fixes: Fix[]
  /** It was not planned, and is only here for its findings. */
  isUnplanned?: boolean
}

/** All that it takes to judge a change again, with other approvals and without a plan. */
export interface Grounds {
  change: ChangeFacts
  policy: PolicySettings
  failOn: 'error' | 'warning' | 'never'
}

/** The whole review of one commit. */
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
  /** It looks at a branch as it stands, so a change is either drift or merged and not applied. */
  isScheduled?: boolean
  /** It is the apply guard's. `differences` say how this plan departs from the reviewed one. */
  guard?: { differences: Text[] }
  /** Never shown. */
  grounds?: Grounds
}

/** Each person once for each reason, however many ids they named. */
export function signoffsOf(approvals: Signoff[]): Signoff[] {
  const signoffs = approvals.map(({ by, reason, isAuthor }) => ({ by, reason, isAuthor }))
  return [...new Map(signoffs.map((one) => [`${one.by} ${one.reason}`, one])).values()]
}

export function isSkipped({ skip }: StackReport): boolean {
  return skip !== undefined && skip.by.length > 0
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

/** Some approval or skip has counted. */
export function hasSignoffs(report: Report): boolean {
  const isApproved = allFindings(report).some(({ approvals }) => approvals.length > 0)
  return isApproved || report.stacks.some(isSkipped)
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
