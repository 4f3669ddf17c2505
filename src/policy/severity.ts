import { isDefined, unique } from '../common/collections'
import { code, codeList, count, text, type Text } from '../common/prose'
import { type RuleName, RULES, SEVERITIES, type Severity } from '../config/rules'
import type { Loss } from '../facts/types/losses'
import { isThrowAway, mayHoldData } from '../plan/resource-types'
import type { Draft } from '../rules/rule'
import type { Approvals, Target } from './approvals'
import type { Policy } from './policy'
import type { Finding } from './report'

export interface Gate {
  policy: Policy
  approvals: Approvals
  /** The plan is about to be applied, so it no longer matters whose destroy it is. */
  isApplying: boolean
}

/** These are mistakes on any type of object. */
const MOVES: RuleName[] = ['missing-moved', 'cross-stack-move']

export function commitsOf({ losses = [] }: Pick<Draft, 'losses'>): string[] {
  return unique(losses.map((loss) => loss.commit?.id).filter(isDefined))
}

/** Undefined for a finding that the policy switches off. One that destroys something stays, as a notice. */
export function weigh(
  draft: Draft,
  target: Target,
  { policy, approvals, isApplying }: Gate,
): Pick<Finding, 'severity' | 'approvedBy' | 'remarks'> | undefined {
  const { rule, losses = [], addresses = [] } = draft
  const setting = policy.severityOf(rule)
  if (setting === 'off' && losses.length === 0) return undefined
  const isInherited = rule === 'pending-destroy' && !isApplying
  const usual =
    rule === 'pending-destroy' && isApplying
      ? 'error'
      : setting === 'off'
        ? 'notice'
        : (setting ?? draft.severity ?? RULES[rule].severity)
  const commits = commitsOf(draft)
  const [approvedBy, remarks, guarded] = [
    new Set<string>(),
    new Map<string, Text>(),
    [] as string[],
  ]

  const isApproved = (address: string | undefined, isProtected: boolean): boolean => {
    const covering = approvals.isEmpty
      ? []
      : approvals
          .covering(target, address, commits)
          .filter((approval) => !(isProtected && approval.isAuthor))
    for (const { by } of covering) approvedBy.add(by)
    return covering.length > 0
  }
  const milder = (remark: Text, severity: Severity): Severity => {
    if (SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(usual)) return usual
    remarks.set(String(remark), remark)
    return severity
  }
  const ofLoss = ({ address, type, action, removal }: Loss): Severity => {
    const isProtected = !isInherited && removal?.kind !== 'deposed' && policy.isProtected(address)
    if (isApproved(address, isProtected)) return 'notice'
    if (isProtected) {
      guarded.push(address)
      return 'error'
    }
    const allowance = policy.allowance(
      target.stack,
      address,
      action === 'delete' ? 'destroy' : 'replace',
    )
    if (allowance)
      return milder(
        text`Allowed by the policy${allowance.reason ? text`: ${code(allowance.reason)}` : ''}.`,
        'notice',
      )
    if (MOVES.includes(rule)) return usual
    if (removal?.kind === 'deposed' || isThrowAway(type, action)) return 'notice'
    return policy.gate === 'data' && !mayHoldData(type)
      ? milder(text`The policy blocks only for objects that hold data.`, 'warning')
      : usual
  }
  const others = addresses.length + losses.length === 0 ? [undefined] : addresses
  const levels = [
    ...losses.map(ofLoss),
    ...others.map((address) => (isApproved(address, false) ? 'notice' : usual)),
  ]
  const severity = SEVERITIES.find((level) => levels.includes(level)) ?? usual
  const open = levels.filter((level) => level !== 'notice').length
  const names = codeList([...approvedBy])
  return {
    severity,
    approvedBy: open === 0 ? [...approvedBy] : [],
    remarks: [
      ...(open === 0 || severity !== usual ? remarks.values() : []),
      ...(approvedBy.size === 0
        ? []
        : [
            open === 0
              ? text`Approved by ${names}.`
              : text`Partly approved by ${names}; ${count(open, 'address is', 'addresses are')} not.`,
          ]),
      ...(guarded.length === 0
        ? []
        : [
            text`The policy protects ${codeList(guarded, 3)}, so only someone other than the author can approve.`,
          ]),
    ],
  }
}
