// One run of the action, and the request for a review that it stands for.
import { context } from '@actions/github'
import { ReviewError } from '../common/errors'
import { oneLine } from '../common/escapes'
import type { Options } from '../config/options'
import type { ReviewRequest } from '../review'
import { type Checkout, checkOut } from './checkout'
import { type Api, explained, readFile } from './client'
import { isPrivate, refusalToPlan, type Target, workflowPath } from './event'
import { log } from './runner'

/** What the runner has handed to the action. */
export interface Run {
  api: () => Api
  options: Options
  target: Target
  signal: AbortSignal
  /** Why nothing can be reviewed. It is thrown late, so that it still turns the status red. */
  problem: unknown
}

/** Where the policy is read if git cannot fetch the base, or the base is an old commit. */
function baseRefOf(target: Target): string {
  if (target.kind === 'pull') return target.pull.baseCommit
  if (target.kind === 'queue') return target.baseBranch
  return (target.kind === 'push' && target.before) || context.sha
}

/** Checks out the code under review, unless that would be unsafe. */
export function open({ options, target, problem }: Run): Checkout {
  if (problem) throw problem
  const refusal = refusalToPlan(target)
  const onlyReads =
    options.command === 'stacks' || options.command === 'report' || options['plan-file'].length > 0
  if (refusal && !(onlyReads && context.eventName === 'pull_request_target'))
    throw new ReviewError(refusal)
  return checkOut(target, options)
}

export function reviewRequestFor(run: Run, { revisions, mayBeBehind }: Checkout): ReviewRequest {
  const { api, options, target, signal } = run
  return {
    revisions,
    options,
    signal,
    refusal: refusalToPlan(target),
    showValues: options['show-values'] === 'auto' ? isPrivate() : options['show-values'] === 'true',
    // The log has room for the whole diff.
    diffBudget: Infinity,
    isApplying: target.kind === 'push' && target.isApplying,
    reach: { everything: target.kind === 'other' },
    workflow: workflowPath(),
    readRemote: {
      read: (path) =>
        readFile(api(), path, baseRefOf(target)).catch(
          explained("read the base commit's policy", 'contents: read'),
        ),
      isAheadOfBase: mayBeBehind,
    },
    progress: (stack, step) => log(`${oneLine(stack.name)}: ${step}…`),
  }
}
