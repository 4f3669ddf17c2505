import { sha256 } from '../common/bytes'
import { unique } from '../common/collections'
import { text } from '../common/prose'
import { type ChangeFacts } from '../facts/types/change'
import { emptyFacts, type StackFacts } from '../facts/types/stack'
import { toFix } from '../hcl/write'
import { applyRules } from '../rules'
import { cureFor } from '../rules/cures'
import type { Draft } from '../rules/rule'
import { withSafeFixes } from '../rules/shared-fixes'
import { stackRemoved } from '../rules/stack-removed'
import { applyWholeChangeRules } from '../rules/whole-change'
import { type Approval, Approvals, type Target } from './approvals'
import type { Policy } from './policy'
import { type Finding, type Report, type StackReport, worstFirst } from './report'
import { weigh } from './severity'

export interface Terms {
  policy: Policy
  failOn: 'error' | 'warning' | 'never'
  isApplying: boolean
}

/** 128 bits, since whoever writes the change could otherwise search for two findings with one id. */
const ID_LENGTH = 32
const WHOLE_CHANGE = { name: 'repository', directory: '.' }

/** The rule is left out for a finding that destroys, so that its approval still holds when a later review explains it differently. */
function idOf(stack: string, { rule, losses = [], addresses = [], subject = '' }: Draft): string {
  const objects = [
    ...losses.map(({ address, action }) => `${action} ${address}`),
    ...addresses,
  ].sort()
  return sha256(
    JSON.stringify([stack, objects, losses.length > 0 ? '' : `${rule} ${subject}`]),
  ).slice(0, ID_LENGTH)
}

/** Each block is offered once, however many stacks need it. */
function fixesNotYetOffered({ fixes }: StackFacts, offered: Set<string>): StackReport['fixes'] {
  const isNew = (...parts: (string | number)[]): boolean =>
    offered.size < offered.add(parts.join('\n')).size
  return fixes.flatMap((fix) => {
    if (!('blocks' in fix)) return isNew(fix.file, fix.line) ? [fix] : []
    const blocks = fix.blocks.filter(({ from, to }) => isNew(fix.file, from, to))
    return blocks.length > 0 ? [toFix({ ...fix, blocks })] : []
  })
}

export function judge(
  given: ChangeFacts,
  { policy, failOn, isApplying }: Terms,
  words: Approval[],
): Report {
  const change = { ...given, stacks: given.stacks.map((stack) => withSafeFixes(stack, given)) }
  const general = applyWholeChangeRules(change, isApplying)
  const entries = [
    ...change.stacks.map((facts) => ({
      facts,
      drafts: applyRules(facts, change),
      isUnplanned: false,
    })),
    ...change.removedStacks.map((removed) => ({
      facts: emptyFacts(removed),
      drafts: [stackRemoved(removed)],
      isUnplanned: true,
    })),
    { facts: emptyFacts(WHOLE_CHANGE), drafts: general, isUnplanned: true },
  ].map((entry) => {
    const targetOf = (draft: Draft): Target => ({
      id: idOf(entry.facts.name, draft),
      stack: entry.facts,
      addresses: unique([
        ...(draft.losses ?? []).map((loss) => loss.address),
        ...(draft.addresses ?? []),
      ]),
    })
    return { ...entry, targets: entry.drafts.map((draft) => ({ draft, target: targetOf(draft) })) }
  })
  const approvals = new Approvals(
    words,
    entries.flatMap(({ targets }) => targets.map(({ target }) => target)),
    policy,
  )
  const failing = { error: ['error'], warning: ['error', 'warning'], never: [] as string[] }[failOn]
  const offered = new Set<string>()

  const stacks = entries.map(({ facts, drafts, targets, isUnplanned }): StackReport => {
    const isGeneral = drafts === general
    const isObserved = !isGeneral && policy.isObserved(facts)
    const findings = targets.flatMap(({ draft, target }): Finding[] => {
      const weight = weigh(draft, target, { policy, approvals, isApplying })
      if (!weight) return []
      const wouldBlock = failing.includes(weight.severity)
      const remarks =
        wouldBlock && isObserved
          ? [...weight.remarks, text`The policy only observes this stack, so this does not block.`]
          : weight.remarks
      return [
        {
          ...draft,
          ...weight,
          id: target.id,
          addresses: target.addresses,
          remarks,
          blocks: wouldBlock && !isObserved,
          isGeneral,
        },
      ]
    })
    const error = facts.error && {
      ...facts.error,
      diagnostics: facts.error.diagnostics.map((diagnostic) => ({
        ...diagnostic,
        cure: cureFor(diagnostic),
      })),
    }
    return {
      ...facts,
      error,
      findings: findings.sort(worstFirst),
      fixes: fixesNotYetOffered(facts, offered),
      isUnplanned,
    }
  })
  // The report has findings only under stacks, so those about the whole change go under the first.
  const whole = stacks.pop()
  if (stacks[0] && whole)
    stacks[0].findings = [...stacks[0].findings, ...whole.findings].sort(worstFirst)
  else if (whole?.findings.length) stacks.push(whole)

  const verdict = stacks.some((stack) => stack.error)
    ? 'error'
    : stacks.some((stack) => stack.findings.some((finding) => finding.blocks))
      ? 'fail'
      : 'pass'
  return {
    verdict,
    commit: change.commit,
    base: change.base,
    stacks,
    limits: change.limits,
    answers: approvals.answers,
  }
}
