import { ReviewError } from '../common/errors'

const MAX_VALUE_DEPTH = 200

export function refuseDeepNesting(depth: number): void {
  if (depth <= MAX_VALUE_DEPTH) return
  throw new ReviewError(
    `A value in the plan is nested deeper than the limit of ${MAX_VALUE_DEPTH} levels.`,
  )
}
