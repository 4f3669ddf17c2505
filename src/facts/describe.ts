// The one way from an analysis, which holds the plan's values, into facts, which hold no secret.
import { explain, ReviewError } from '../common/errors'
import { shorten } from '../common/escapes'
import { formatKey, type Step } from '../plan/address'
import type { Plan } from '../plan/plan'
import type { Secrets } from '../secrets/secrets'
import type { Stack } from '../stacks/stack'
import type { Analysis } from './analysis'
import { describeDiffs, type DiffOptions } from './diffs'
import { describeLosses } from './losses'
import { describeMoves } from './moves/describe'
import { describeRemarks } from './remarks'
import { describeState } from './state'
import { type Counts, emptyFacts, NO_COUNTS, type StackFacts } from './types/stack'

const LONGEST_DETAIL = 3000

export interface DescribeOptions extends DiffOptions {
  /** Other stacks are judged with this one, so what rules between stacks need is worked out too. */
  isOneOfMany: boolean
  /** Destroys whose every candidate for a move is wanted. */
  explain: string[]
}

function countChanges(plan: Plan): Counts {
  const counts = { ...NO_COUNTS }
  for (const { managed, action, previousAddress, importing } of plan.changes) {
    if (!managed) continue
    if (action === 'create' || action === 'create-and-forget') counts.create++
    if (action === 'forget' || action === 'create-and-forget') counts.forget++
    if (action === 'update' || action === 'replace') counts[action]++
    if (action === 'delete') counts.destroy++
    if (previousAddress) counts.move++
    if (importing) counts.import++
  }
  return counts
}

/** A `for_each` over an unmarked copy of a secret puts it into addresses, which stand all over the facts. */
function withoutSecretKeys(facts: StackFacts, plan: Plan, secrets: Secrets): StackFacts {
  const keys = new Set<string>()
  const note = ({ key }: Step): unknown => typeof key === 'string' && keys.add(key)
  plan.changes.forEach(note)
  for (const module of new Set(plan.changes.map((change) => change.module)))
    module.steps.forEach(note)
  const secretKeys = [...keys].filter((key) => secrets.scrubKey(key) !== key)
  if (secretKeys.length === 0) return facts
  const hide = (text: string): string =>
    secretKeys.reduce(
      (rest, key) => rest.replaceAll(formatKey(key), () => formatKey(secrets.scrubKey(key))),
      text,
    )
  const isWritable =
    JSON.stringify(facts.fixes) ===
    JSON.stringify(facts.fixes, (_, value) => (typeof value === 'string' ? hide(value) : value))
  const unwritable = {
    fixes: [],
    rootFixes: undefined,
    moves: facts.moves.map((move) => ({ ...move, fix: undefined })),
  }
  const limits = [
    ...facts.limits,
    `An instance key holds a secret, and is hidden.${isWritable ? '' : ' The `moved` blocks would have to spell it, so none are offered.'}`,
  ]
  return JSON.parse(
    JSON.stringify({ ...facts, ...(isWritable ? {} : unwritable), limits }),
    (_, value) => (typeof value === 'string' ? secrets.scrubKey(hide(value)) : value),
  ) as StackFacts
}

export function describe(analysis: Analysis, options: DescribeOptions): StackFacts {
  const { planned, moves, basePlan } = analysis
  const { plan, stack, concealer, head, limits } = planned
  const counts = countChanges(plan)
  const hasOtherChanges =
    plan.invokedActions.length > 0 ||
    [...plan.outputs.values(), ...plan.changes].some(
      ({ action }) => action !== 'none' && action !== 'read',
    )
  const facts: StackFacts = {
    name: stack.name,
    directory: stack.directory,
    reason: stack.reason,
    limits: basePlan?.failure ? [...limits, basePlan.failure] : limits,
    counts,
    hasChanges: hasOtherChanges || counts.move + counts.import > 0,
    isEmptied:
      counts.destroy > 1 &&
      plan.changes.every((change) => change.action === 'delete') &&
      head.configuration.root.source.declared.size === 0,
    losses: describeLosses(analysis, options.isOneOfMany),
    ...describeMoves(planned, moves, options),
    ...describeRemarks(analysis),
    ...describeState(planned),
    ...describeDiffs(analysis, options),
  }
  return withoutSecretKeys(facts, plan, concealer.secrets)
}

/** The facts of a stack that could not be reviewed. */
export function describeFailure(stack: Stack, error: unknown, secrets: Secrets): StackFacts {
  const scrub = (text: string): string => shorten(secrets.scrub(text), LONGEST_DETAIL)
  const diagnostics = (error instanceof ReviewError ? error.diagnostics : []).map((one) => ({
    ...one,
    summary: scrub(one.summary),
    detail: scrub(one.detail),
  }))
  return { ...emptyFacts(stack), error: { message: scrub(explain(error)), diagnostics } }
}
