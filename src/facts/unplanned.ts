// The facts of a stack that has no plan.
import { ExcludedUnit, PlanError } from '../engine/plan-error'
import type { Secrets } from '../secrets/secrets'
import type { Stack } from '../stacks/stack'
import { describeFailure } from './describe'
import { emptyFacts, type StackFacts } from './types/stack'

/** Anything but a unit that Terragrunt leaves out is an error. */
export function describeUnplanned(
  stack: Stack,
  error: unknown,
  secrets: Secrets,
  showValues: boolean,
): StackFacts {
  if (error instanceof ExcludedUnit) return { ...emptyFacts(stack), partial: ['excluded'] }
  // The engine's errors can quote any value of the state.
  if (error instanceof PlanError) for (const state of error.states) secrets.learnFromState(state)
  return describeFailure(stack, error, secrets, showValues)
}
