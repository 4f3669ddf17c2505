// How severe a finding is. Each object in it is weighed alone, and the worst decides. For each, an
// approval comes first, then `protect`, then `allow`, then what kind of object it is.
import { isDefined, unique } from '../common/collections'
import { code, codeList, count, list, text, type Text } from '../common/prose'
import { type RuleName, RULES, SEVERITIES, type Severity } from '../config/rules'
import type { Loss } from '../facts/types/losses'
import type { StackFacts } from '../facts/types/stack'
import { isThrowAway, mayHoldData } from '../plan/resource-types'
import type { Draft } from '../rules/rule'
import type { Approval, Approvals, Approvable } from './approvals'
import { whoMayApprove } from './approvers'
import type { Policy, StackName } from './policy'
import { type Finding, type Signoff, signoffsOf } from './report'

/** All that has a say in the severity of one stack's findings. */
export interface Gate {
  stack: StackFacts
  /** The name that the policy's patterns are tried on. */
  knownAs: StackName
  policy: Policy
  approvals: Approvals
  /** The plan is about to be applied, so it no longer matters whose destroy it is. */
  isApplying: boolean
}

type Weight = Pick<Finding, 'severity' | 'approvedBy' | 'approvals' | 'approvers' | 'remarks'>

/** One object of a finding, before approvals. */
interface Part {
  severity: Severity
  /** What an approval may call it, besides the finding's id. */
  address?: string
  /** Its address, if the policy protects it. */
  protectedAs?: string
  /** The base branch plans it too, so an approval of the commit that caused it can be inherited. */
  isFromBase?: boolean
  /** Why the policy makes it milder or stricter than its rule. */
  remark?: Text
}

/** These are mistakes on any type of object. */
const MISTAKES: RuleName[] = ['missing-moved', 'cross-stack-move', 'same-object']
const ONLY_DATA = text`The policy blocks only for objects that hold data.`
const NOT_SELF_DECLARED = text`The policy limits who may approve, so a \`removed\` block is not enough.`

/** The commits on the base branch that are known, and not just suspected, to cause these losses. */
export function commitsOf({ losses = [] }: Pick<Draft, 'losses'>): string[] {
  const fromBase = losses.filter((loss) => loss.origin === 'base')
  return unique(fromBase.map((loss) => loss.commit?.id).filter(isDefined))
}

function usualSeverity({ rule, severity }: Draft, { policy, isApplying }: Gate): Severity {
  if (rule === 'pending-destroy' && isApplying) return 'error'
  const setting = policy.severityOf(rule)
  if (setting === 'off') return 'notice'
  return setting ?? severity ?? RULES[rule].severity
}

function isProtected(shown: string, { stack, policy }: Gate): boolean {
  if (stack.trueAddressOf) return policy.isProtected(stack.trueAddressOf(shown))
  // A matrix's part does not know a secret key, which could be any that the policy names.
  const isUnknown = stack.hasHiddenKeys && shown.includes('["') && shown.includes('(sensitive ')
  return isUnknown ? policy.protectsAnything : policy.isProtected(shown)
}

function lowered(usual: Severity, severity: Severity, remark: Text): Part {
  const isMilder = SEVERITIES.indexOf(severity) > SEVERITIES.indexOf(usual)
  return isMilder ? { severity, remark } : { severity: usual }
}

function allowed(
  shown: string,
  action: 'destroy' | 'replace',
  usual: Severity,
  { stack, knownAs, policy }: Gate,
): Part | undefined {
  const entry = policy.allowance(knownAs, stack.trueAddressOf?.(shown) ?? shown, action)
  if (!entry) return undefined
  const reason = entry.reason && text`: ${code(entry.reason)}`
  return lowered(usual, 'notice', text`Allowed by the policy${reason}.`)
}

function gated(type: string, usual: Severity, { policy }: Gate): Part {
  const isLetThrough = policy.gate === 'data' && !mayHoldData(type)
  return isLetThrough ? lowered(usual, 'warning', ONLY_DATA) : { severity: usual }
}

/** Writing a `removed` block is the author's own approval, so it is worth no more than that. */
function needsMoreThanRemovedBlock(loss: Loss, rule: RuleName, gate: Gate): boolean {
  const { policy, isApplying } = gate
  return (
    rule === 'declared-destroy' &&
    policy.approvers !== 'writers' &&
    policy.severityOf(rule) === undefined &&
    (loss.origin !== 'base' || isApplying)
  )
}

/** A destroy that was merged earlier, and the clean-up of a deposed object, are not this change's doing. */
function escapesProtection(loss: Loss, rule: RuleName, { isApplying }: Gate): boolean {
  if (rule === 'pending-destroy') return !isApplying
  return loss.removal?.kind === 'deposed' && rule !== 'same-object'
}

function weighLoss(loss: Loss, rule: RuleName, ofRule: Severity, gate: Gate): Part {
  const { address, type, action, movedFrom } = loss
  // A `moved` block must not carry an object out of its protection.
  const isGuarded = isProtected(address, gate) || (movedFrom && isProtected(movedFrom, gate))
  if (isGuarded && !escapesProtection(loss, rule, gate))
    return { severity: 'error', protectedAs: address }
  const isRaised = needsMoreThanRemovedBlock(loss, rule, gate)
  const usual = isRaised ? 'error' : ofRule
  const allowance = allowed(address, action === 'delete' ? 'destroy' : 'replace', usual, gate)
  if (allowance) return allowance
  if (MISTAKES.includes(rule)) return { severity: usual }
  if (loss.removal?.kind === 'deposed' || loss.isEdit || isThrowAway(type, action))
    return { severity: 'notice' }
  return { remark: isRaised ? NOT_SELF_DECLARED : undefined, ...gated(type, usual, gate) }
}

function partsOf(draft: Draft, usual: Severity, gate: Gate): Part[] {
  const { rule, losses = [], harmed = [], addresses = [] } = draft
  const weighHarm = ({ address, type }: { address: string; type: string }): Part => {
    if (isProtected(address, gate)) return { severity: 'error', protectedAs: address }
    // What deletes the data is often a setting that holds none, such as a bucket's lifecycle.
    const unallowed = rule === 'data-loss' ? { severity: usual } : gated(type, usual, gate)
    return allowed(address, 'destroy', usual, gate) ?? unallowed
  }
  const parts = [
    ...losses.map((loss) => ({
      ...weighLoss(loss, rule, usual, gate),
      address: loss.address,
      isFromBase: loss.origin === 'base',
    })),
    ...harmed.map(weighHarm),
    ...addresses.map((address) => ({ severity: usual, address })),
  ]
  return parts.length > 0 ? parts : [{ severity: usual }]
}

function approvalRemark(signoffs: Signoff[], open: number): Text | undefined {
  if (signoffs.length === 0) return undefined
  const names = list(
    signoffs.map(
      ({ by, isAuthor, reason }) =>
        text`${code(by)}${isAuthor && ' (the author)'}${reason && text`: ${code(reason)}`}`,
    ),
  )
  return open === 0
    ? text`Approved by ${names}.`
    : text`Partly approved by ${names}; ${count(open, 'address is', 'addresses are')} not.`
}

function protectionRemark(addresses: string[]): Text | undefined {
  if (addresses.length === 0) return undefined
  return text`The policy protects ${codeList(addresses, 3)}, so only someone other than the author can approve.`
}

/** Undefined for a finding that the policy switches off. One that loses something stays, as a notice. */
export function weigh(draft: Draft, target: Approvable, gate: Gate): Weight | undefined {
  const { policy, approvals } = gate
  const losesSomething = Boolean(draft.losses?.length || draft.harmed?.length)
  if (policy.severityOf(draft.rule) === 'off' && !losesSomething) return undefined

  const usual = usualSeverity(draft, gate)
  const commits = commitsOf(draft)
  const mayBeProtected = draft.isBlind === true && policy.guardsAnything
  const given = new Set<Approval>()
  const unapproved = partsOf(draft, usual, gate).filter(({ address, protectedAs, isFromBase }) => {
    const isProtected = protectedAs !== undefined || mayBeProtected
    const requirement = { approvers: policy.approvers, isProtected }
    const covering = approvals.covering(target, address, isFromBase ? commits : [], requirement)
    for (const approval of covering) given.add(approval)
    return covering.length === 0
  })

  const severity = SEVERITIES.find((level) => unapproved.some((part) => part.severity === level))
  const open = unapproved.filter((part) => part.severity !== 'notice').length
  const guarded = unapproved.map((part) => part.protectedAs).filter(isDefined)
  const signoffs = signoffsOf([...given])
  // Only what explains the finding's own severity is worth a sentence.
  const deciding = unapproved.filter((part) => part.severity === severity)
  const reasons = new Map(deciding.map(({ remark }) => [String(remark), remark]))
  const remarks = [...reasons.values(), approvalRemark(signoffs, open), protectionRemark(guarded)]
  return {
    severity: severity ?? 'notice',
    approvedBy: open === 0 ? unique(signoffs.map(({ by }) => by)) : [],
    approvals: signoffs,
    approvers: whoMayApprove({
      approvers: policy.approvers,
      isProtected: guarded.length > 0 || mayBeProtected,
    }),
    remarks: remarks.filter(isDefined),
  }
}
