// Spreads the stacks over the jobs of a workflow's matrix.
import { groupBy } from '../common/collections'
import { ReviewError } from '../common/errors'
import { LATEST } from './install'
import type { Stack } from './stack'

/** GitHub's limit. */
const MOST_JOBS = 256

/** One job: the names of its stacks, one a line, and their values. */
export type MatrixEntry = Stack['matrix'] & { stack: string }

/** A version comes as `terraform-version` or the like, unless the stack's entry gives that value. */
function valuesOf({ install = {}, matrix }: Stack): Stack['matrix'] {
  const versions = Object.entries(install)
    .filter(([, version]) => version !== LATEST)
    .map(([tool, version]): [string, string] => [`${tool}-version`, version])
  return { ...Object.fromEntries(versions), ...matrix }
}

/** One job for each stack. Past the limit, stacks with equal values share a job. */
export function matrixOf(stacks: Stack[]): MatrixEntry[] {
  const keyOf = (stack: Stack): string => JSON.stringify(Object.entries(valuesOf(stack)).sort())
  const groups = [...groupBy(stacks, keyOf).values()]
  if (groups.length > MOST_JOBS) {
    throw new ReviewError(
      `The stacks have ${groups.length} different sets of matrix values, and a matrix holds ${MOST_JOBS} jobs. Let stacks share values.`,
    )
  }
  const jobsAt = (size: number): number =>
    groups.reduce((jobs, group) => jobs + Math.ceil(group.length / size), 0)
  let size = 1
  while (jobsAt(size) > MOST_JOBS) size++

  return groups.flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / size) }, (_, job) => {
      const names = group.slice(job * size, (job + 1) * size).map((stack) => stack.name)
      return { ...valuesOf(group[0]), stack: names.join('\n') }
    }),
  )
}
