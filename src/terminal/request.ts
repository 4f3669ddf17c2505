// Turns a command line into the request for a review.
import fs from 'node:fs'
import { cancellation } from '../common/cancellation'
import { ReviewError } from '../common/errors'
import { fromRoot, leavesRoot } from '../common/paths'
import type { Options } from '../config/options'
import { localRevisions, type Revisions } from '../git/revisions'
import type { ReviewRequest } from '../review'
import type { Invocation } from './arguments'
import { DIFF_BUDGETS, tell } from './output'

/** Outside any repository, a folder that is named brings its own. */
function revisionsFor({ base, 'working-directory': [named] }: Options): Revisions {
  const here = localRevisions('.', base)
  if (here.repository || named === undefined || !fs.existsSync(named)) return here
  const there = localRevisions(named, base)
  return there.repository || leavesRoot(fromRoot(here.root, there.root)) ? there : here
}

/** Where the change decides what is reviewed, a base that was asked for cannot be done without. */
function requireBase(options: Options, { base, noBase }: Revisions): void {
  const isNamed = options['working-directory'].length + options['plan-file'].length > 0
  if (options.base === undefined || base || isNamed) return
  throw new ReviewError(`The base is missing: ${noBase}. Fetch it, or correct \`--base\`.`)
}

export function requestFor({ command, options, all }: Invocation): ReviewRequest {
  const revisions = revisionsFor(options)
  requireBase(options, revisions)
  const reviews = command === 'review' || command === 'fix'
  // Ctrl-C must still end a program that waits for standard input, and one that only lists.
  const stopsByItself = !reviews || options['plan-file'].includes('-')
  return {
    revisions,
    options,
    reach: {
      everything: all,
      here: reviews ? fromRoot(revisions.root, fs.realpathSync('.')) : undefined,
    },
    showValues: options['show-values'] !== 'false',
    diffBudget: DIFF_BUDGETS[options.format],
    signal: stopsByItself ? new AbortController().signal : cancellation(),
    progress: (stack, step) => tell(`${stack.name}: ${step}…`),
  }
}
