import fs from 'node:fs'
import { cancellation } from '../common/cancellation'
import { fromRoot, leavesRoot } from '../common/paths'
import type { Options } from '../config/options'
import { localRevisions, type Revisions } from '../git/revisions'
import { type ReviewRequest } from '../review'
import { type Invocation } from './arguments'

import { DIFF_BUDGETS, tell } from './output'

/** Outside any repository, a folder that is named brings its own. */
function revisionsFor({ base, 'working-directory': [named] }: Options): Revisions {
  const here = localRevisions('.', base)
  if (here.repository || named === undefined || !fs.existsSync(named)) return here
  const there = localRevisions(named, base)
  return there.repository || leavesRoot(fromRoot(here.root, there.root)) ? there : here
}

export function requestFor({ command, options, all }: Invocation): ReviewRequest {
  const revisions = revisionsFor(options)
  return {
    revisions,
    options,
    reach: {
      everything: all,
      here: command === 'stacks' ? undefined : fromRoot(revisions.root, fs.realpathSync('.')),
    },
    showValues: options['show-values'] !== 'false',
    diffBudget: DIFF_BUDGETS[options.format],
    signal: options['plan-file'].includes('-') ? new AbortController().signal : cancellation(),
    progress: (stack, step) => tell(`${stack.name}: ${step}…`),
  }
}
