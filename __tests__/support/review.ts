// A whole review in this process, which is many times quicker than starting the bundle.
import fs from 'node:fs'
import { fromRoot } from '../../src/common/paths'
import { localRevisions } from '../../src/git/revisions'
import { toJson } from '../../src/report/json'
import { review } from '../../src/review'
import { readArguments } from '../../src/terminal/arguments'
import { render } from '../../src/terminal/output'

/** What `planward review ARGS` reports in `cwd`. Paths among the arguments must be absolute. */
export async function reviewed(cwd, args, { approvals = [], revisions, ...rest } = {}) {
  const { options } = readArguments(['review', ...args])
  revisions ??= localRevisions(cwd, options.base)
  const report = await review({
    revisions,
    options,
    reach: { here: fromRoot(revisions.root, fs.realpathSync(cwd)) },
    showValues: options['show-values'] !== 'false',
    diffBudget: Infinity,
    signal: new AbortController().signal,
    progress: () => {},
    readApprovals: async () => approvals,
    ...rest,
  })
  return {
    ...summaryOf(JSON.parse(toJson(report))),
    printed: (format) => render(report, { ...options, format }),
  }
}

/** A JSON report whose `findings`, `rules`, `moves`, `questions` and `fixes` span all stacks. */
export function summaryOf(json) {
  const all = (name) => json.stacks.flatMap((stack) => stack[name])
  const findings = all('findings')
  const rules = findings.map(({ rule, severity }) => `${rule} ${severity}`)
  return {
    ...json,
    findings,
    rules,
    moves: all('moves'),
    questions: all('questions'),
    fixes: all('fixes'),
  }
}
