// Decides what a run of the action does: answer a comment, or carry out one of the four commands.
import { context } from '@actions/github'
import { cancellation } from '../common/cancellation'
import { once } from '../common/collections'
import { explain } from '../common/errors'
import { oneLine } from '../common/escapes'
import type { Options } from '../config/options'
import { emptyFacts, type StackFacts } from '../facts/types/stack'
import type { Revisions } from '../git/revisions'
import { errorMessage } from '../report/json'
import { chooseStacks, gatherFacts } from '../review'
import { withCures } from '../rules/cures'
import { matrixOf } from '../stacks/matrix'
import { isCheckedOut } from './checkout'
import { connect } from './client'
import { completed, type Target, targetOfEvent } from './event'
import { partOf } from './parts'
import { reviewAndDeliver } from './review-job'
import { open, reviewRequestFor, type Run } from './run'
import { log, readInputs, setOutput, writeReportFile } from './runner'

async function listStacks(run: Run): Promise<void> {
  using checkout = open(run)
  const { stacks } = (await chooseStacks(reviewRequestFor(run, checkout))).selection
  const lines = stacks.map(({ name, reason }) => `${oneLine(name)}${reason ? `: ${reason}` : ''}`)
  log(lines.join('\n') || 'No stack is affected.')
  setOutput('matrix', JSON.stringify(matrixOf(stacks)))
}

async function planStacks(run: Run): Promise<[StackFacts[], Revisions?]> {
  try {
    using checkout = open(run)
    const request = reviewRequestFor(run, checkout)
    return [await gatherFacts(request, await chooseStacks(request), true), checkout.revisions]
  } catch (thrown) {
    const error = { message: explain(thrown), diagnostics: [] }
    log(error.message)
    return [run.options.stack.map((name) => ({ ...emptyFacts({ name, directory: name }), error }))]
  }
}

/** Never fails, so that `report` is the one failed job and an approval runs only that again. */
async function writePart(run: Run): Promise<void> {
  const [facts, revisions] = await planStacks(run)
  for (const { name, error } of facts) {
    if (!error) continue
    const diagnostics = withCures(error.diagnostics)
    log(`${oneLine(name)}: ${errorMessage({ ...error, diagnostics })}`)
  }
  const { name, text } = partOf(facts, revisions)
  writeReportFile(name, text)
}

/**
 * A job that `pull_request_review` starts counts as a check of the pull request. So one that is set
 * up to review must do so, and not pass because there was no command to answer.
 */
function onlyAnswers(target: Target, options: Options): boolean {
  if (context.eventName === 'issue_comment') return true
  if (context.eventName !== 'pull_request_review' || target.kind !== 'pull') return false
  if (options.command !== 'review' || options['plan-file'].length > 0) return false
  // A self-hosted runner can still have the checkout of an earlier job.
  return context.job === 'approve' || !isCheckedOut(target.pull, options)
}

export async function runAction(): Promise<void> {
  const { options, problem } = readInputs()
  const token = options['github-token']
  const target = targetOfEvent(options)
  if (onlyAnswers(target, options)) {
    if (problem) throw problem
    if (options.command === 'stacks') setOutput('matrix', '[]')
    const { handleComment } = await import('./comment-event')
    return handleComment(
      once(() => connect(token)),
      options,
    )
  }
  const signal = cancellation()
  const api = once(() => connect(token, signal))
  const given = { api, options, signal, target, problem }
  const run: Run = await completed(target, api, options).then(
    (found) => ({ ...given, target: found }),
    (error: unknown) => ({ ...given, problem: problem ?? error }),
  )
  if (options.command === 'stacks') return listStacks(run)
  return options.command === 'plan' ? writePart(run) : reviewAndDeliver(run)
}
