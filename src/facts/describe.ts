// The one way from an analysis, which holds the plan's values, into facts, which hold no secret.
import { explain, ReviewError } from '../common/errors'
import { shorten } from '../common/escapes'
import type { Secrets } from '../secrets/secrets'
import type { Stack } from '../stacks/stack'
import type { Analysis } from './analysis'
import { describeDiffs, type DiffOptions } from './diffs'
import { describeLosses } from './losses'
import { describeMoves } from './moves/describe'
import { describeRemarks } from './remarks'
import { withoutSecretKeys } from './secret-keys'
import { describeState } from './state'
import { summarise } from './summary'
import { emptyFacts, type StackFacts } from './types/stack'

const LONGEST_DETAIL = 3000

export interface DescribeOptions extends DiffOptions {
  /** Other stacks are judged with this one, so what rules between stacks need is worked out too. */
  isOneOfMany: boolean
  /** Destroys whose every candidate for a move is wanted. */
  explain: string[]
}

export function describe(analysis: Analysis, options: DescribeOptions): StackFacts {
  const { planned, moves, basePlan } = analysis
  const { plan, stack, concealer, limits } = planned
  const facts: StackFacts = {
    name: stack.name,
    directory: stack.directory,
    reason: stack.reason,
    inferred: stack.inferred,
    limits: basePlan?.failure ? [...limits, basePlan.failure] : limits,
    ...summarise(planned),
    losses: describeLosses(analysis, options.isOneOfMany),
    ...describeMoves(planned, moves, options),
    ...describeRemarks(analysis),
    ...describeState(planned, basePlan),
    ...describeDiffs(analysis, options),
  }
  return withoutSecretKeys(facts, plan, concealer.secrets)
}

/** The facts of a stack that could not be reviewed. */
export function describeFailure(
  stack: Stack,
  error: unknown,
  secrets: Secrets,
  showValues = false,
): StackFacts {
  const scrub = (text: string): string =>
    shorten(secrets.scrubMessage(text, showValues), LONGEST_DETAIL)
  const diagnostics = (error instanceof ReviewError ? error.diagnostics : []).map((one) => ({
    ...one,
    summary: scrub(one.summary),
    detail: scrub(one.detail),
  }))
  const configuration = error instanceof ReviewError ? error.configuration : undefined
  return {
    ...emptyFacts(stack),
    error: { message: secrets.scrub(explain(error)), diagnostics, configuration },
  }
}
