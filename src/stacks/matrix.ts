import { groupBy } from '../common/collections'
import { ReviewError } from '../common/errors'
import type { Stack } from './stack'

/** GitHub's limit. */
const MOST_JOBS = 256

export type MatrixEntry = Stack['matrix'] & { stack: string }

/** One job for each stack. Past the limit, stacks with equal matrix values share a job, with one name a line. */
export function matrixOf(stacks: Stack[]): MatrixEntry[] {
  const groups = [
    ...groupBy(stacks, (stack) => JSON.stringify(Object.entries(stack.matrix).sort())).values(),
  ]
  if (groups.length > MOST_JOBS) {
    throw new ReviewError(
      `The stacks have ${groups.length} different sets of matrix values, and a matrix holds ${MOST_JOBS} jobs. Let stacks share values.`,
    )
  }
  let size = 1
  while (groups.reduce((jobs, group) => jobs + Math.ceil(group.length / size), 0) > MOST_JOBS)
    size++
  return groups.flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / size) }, (_, job) => {
      const names = group.slice(job * size, (job + 1) * size).map((stack) => stack.name)
      return { ...group[0].matrix, stack: names.join('\n') }
    }),
  )
}
