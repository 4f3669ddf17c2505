// From facts to a verdict: the rules find, the policy weighs, and approvals lift.
import { isDefined, unique } from '../common/collections'
import { text } from '../common/prose'
import type { Severity } from '../config/rules'
import { type ChangeFacts } from '../facts/types/change'
import { emptyFacts, type StackFacts } from '../facts/types/stack'
import { toFix } from '../hcl/write'
import { applyRules } from '../rules'
import { withCures } from '../rules/cures'
import type { Draft } from '../rules/rule'
import { withSafeFixes } from '../rules/shared-fixes'
import { stackRemoved } from '../rules/stack-removed'
import { applyWholeChangeRules } from '../rules/whole-change'
import { type Approval, Approvals, type Approvable } from './approvals'
import { whoMayApprove } from './approvers'
import { findingId, jointIds, skipId } from './ids'
import type { Policy } from './policy'
import {
  type Finding,
  isSkipped,
  type Report,
  signoffsOf,
  type Skip,
  type StackReport,
  type Verdict,
  worstFirst,
} from './report'
import { type Gate, weigh } from './severity'

/** What a change is judged by. */
export interface Terms {
  policy: Policy
  failOn: 'error' | 'warning' | 'never'
  /** The plan is about to be applied, so it no longer matters whose destroy it is. */
  isApplying: boolean
}

/** What the rules have found in one stack, or in the change as a whole. */
interface Section {
  facts: StackFacts
  kind: 'planned' | 'removed' | 'whole change'
  found: Found[]
}

interface Found {
  draft: Draft
  target: Approvable
}

const WHOLE_CHANGE = { name: 'repository', directory: '.' }
const OBSERVED = text`The policy only observes this stack, so this does not block.`
const FAILING: Record<Terms['failOn'], Severity[]> = {
  error: ['error'],
  warning: ['error', 'warning'],
  never: [],
}

function sectionOf(facts: StackFacts, kind: Section['kind'], drafts: Draft[]): Section {
  const targetOf = (draft: Draft): Approvable => {
    const { losses = [], addresses = [], harmed = [] } = draft
    return {
      id: findingId(facts.name, draft),
      formerIds: () => jointIds(facts.name, draft, drafts),
      stack: facts,
      addresses: unique([...losses.map(({ address }) => address), ...addresses]),
      harmed: harmed.map(({ address }) => address),
    }
  }
  return { facts, kind, found: drafts.map((draft) => ({ draft, target: targetOf(draft) })) }
}

function applyAllRules(given: ChangeFacts, isApplying: boolean): Section[] {
  const change = { ...given, stacks: given.stacks.map((stack) => withSafeFixes(stack, given)) }
  return [
    ...change.stacks.map((facts) => sectionOf(facts, 'planned', applyRules(facts, change))),
    ...change.removedStacks.map((removed) =>
      sectionOf(emptyFacts(removed), 'removed', [stackRemoved(removed)]),
    ),
    sectionOf(emptyFacts(WHOLE_CHANGE), 'whole change', applyWholeChangeRules(change, isApplying)),
  ]
}

/** Undefined where the policy switches the finding off. */
function findingOf(
  { draft, target }: Found,
  isGeneral: boolean,
  gate: Gate,
  failing: Severity[],
): Finding | undefined {
  const weight = weigh(draft, target, gate)
  if (!weight) return undefined
  const isObserved = !isGeneral && gate.policy.isObserved(gate.knownAs)
  const wouldBlock = failing.includes(weight.severity)
  return {
    ...draft,
    ...weight,
    id: target.id,
    addresses: unique([...target.addresses, ...target.harmed]),
    remarks: wouldBlock && isObserved ? [...weight.remarks, OBSERVED] : weight.remarks,
    blocks: wouldBlock && !isObserved,
    isGeneral,
  }
}

/** Of several gates, the strictest decides each finding. */
function findingsOf({ kind, found }: Section, gates: Gate[], failing: Severity[]): Finding[] {
  const strictest = (one: Found): Finding | undefined =>
    gates
      .map((gate) => findingOf(one, kind === 'whole change', gate, failing))
      .filter(isDefined)
      .sort(worstFirst)[0]
  return found.map(strictest).filter(isDefined).sort(worstFirst)
}

/** Nobody knows what an unreviewed stack would destroy, so any protection rules the author out. */
function skipOf(stack: StackFacts, gates: Gate[], commit: string | undefined): Skip | undefined {
  if (!stack.error || !commit || gates.some((gate) => gate.isApplying)) return undefined
  const skips = gates.map(({ policy, approvals }) => {
    const requirement = { approvers: policy.approvers, isProtected: policy.protectsAnything }
    const by = signoffsOf(approvals.skipping(stack, requirement))
    return { id: skipId(stack.name, commit), approvers: whoMayApprove(requirement), by }
  })
  return skips.find(({ by }) => by.length === 0) ?? skips[0]
}

/** A renamed stack answers to the policy under both names, or a new name would shake it off. */
function gatesOf({ facts, kind }: Section, terms: Terms, approvals: Approvals): Gate[] {
  return [facts.formerly, facts].filter(isDefined).map((knownAs) => {
    const policy = kind === 'whole change' ? terms.policy : terms.policy.forStack(knownAs)
    return { stack: facts, knownAs, policy, approvals, isApplying: terms.isApplying }
  })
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

/** The report has findings only under stacks, so those about the whole change go under the first. */
function withGeneralFindingsFirst(sections: StackReport[]): StackReport[] {
  const [first, ...others] = sections.slice(0, -1)
  const general = sections.at(-1)?.findings ?? []
  if (!first) return general.length > 0 ? sections : []
  return [{ ...first, findings: [...first.findings, ...general].sort(worstFirst) }, ...others]
}

function verdictOf(stacks: StackReport[]): Verdict {
  if (stacks.some((stack) => stack.error && !isSkipped(stack))) return 'error'
  return stacks.some((stack) => stack.findings.some(({ blocks }) => blocks)) ? 'fail' : 'pass'
}

export function judge(change: ChangeFacts, terms: Terms, given: Approval[]): Report {
  const { failOn, isApplying } = terms
  const sections = applyAllRules(change, isApplying)
  const approvals = new Approvals(
    given,
    sections.flatMap(({ found }) => found.map(({ target }) => target)),
    sections.map(({ facts }) => facts).filter(({ error }) => error),
  )
  const offered = new Set<string>()
  const judged = sections.map((section): StackReport => {
    const { facts, kind } = section
    const gates = gatesOf(section, terms, approvals)
    return {
      ...facts,
      error: facts.error && { ...facts.error, diagnostics: withCures(facts.error.diagnostics) },
      skip: skipOf(facts, gates, change.commit),
      findings: findingsOf(section, gates, FAILING[failOn]),
      fixes: fixesNotYetOffered(facts, offered),
      isUnplanned: kind !== 'planned',
    }
  })
  const stacks = withGeneralFindingsFirst(judged)
  return {
    verdict: verdictOf(stacks),
    commit: change.commit,
    base: change.base,
    stacks,
    limits: change.limits,
    answers: [...approvals.answers],
    grounds: { change, policy: terms.policy.settings, failOn },
  }
}
