import { ReviewError } from '../common/errors'
import { review } from '../review'
import { type Invocation } from './arguments'
import { writeFixes } from './write-fixes'

import { EXIT_CODES, print, render, tell } from './output'
import { requestFor } from './request'

/** `planward review` and `planward fix`. */
export async function runReview(invocation: Invocation): Promise<number> {
  const request = requestFor(invocation)
  const report = await review(request)
  const { base, 'working-directory': directories, 'plan-file': plans } = invocation.options
  // Without the base, a stack that the change deletes is not seen at all.
  if (
    report.verdict === 'pass' &&
    base &&
    !request.revisions.base &&
    directories.length + plans.length === 0
  )
    throw new ReviewError(
      `Nothing blocks in the plans, but the base is missing: ${request.revisions.noBase}. Fetch it, or correct \`--base\`.`,
    )
  const written = invocation.command === 'fix' ? writeFixes(report, request.revisions) : undefined
  print(render(report, invocation.options))
  if (invocation.options.format !== 'text')
    for (const { name, error } of report.stacks)
      if (error) tell(`planward: ${name}: ${error.message}`)
  if (written)
    tell(
      written.length > 0
        ? `Wrote ${written.join(', ')}. Review again to see what is left.`
        : 'There is nothing to write. `fix` adds only `moved` blocks that work as the code stands.',
    )
  return EXIT_CODES[report.verdict]
}
