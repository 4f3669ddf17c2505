// The action's four commands.
import { context } from '@actions/github'
import { decode } from '../common/bytes'
import { cancellation } from '../common/cancellation'
import { once } from '../common/collections'
import { explain, ReviewError } from '../common/errors'
import { oneLine } from '../common/escapes'
import type { Options } from '../config/options'
import { emptyFacts } from '../facts/types/stack'
import { failedReport, type Report } from '../policy/report'
import { errorMessage } from '../report/json'
import { chooseStacks, gatherFacts, judgeStacks, type ReviewRequest } from '../review'
import { cureFor } from '../rules/cures'
import { matrixOf } from '../stacks/matrix'
import { ApprovalReader } from './approvals'
import { type Checkout, checkOut } from './checkout'
import { type Api, connect, describeFailure, statusOf } from './client'
import { handleComment } from './comment-event'
import { Delivery } from './delivery'
import { findTarget, isPrivate, linksFor, refusalToPlan, type Target, workflowPath } from './event'
import { gatherParts, partOf } from './parts'
import { log, readInputs, setOutput, SUMMARY_BYTES, writeReportFile } from './runner'

interface Run {
  api: () => Api
  options: Options
  target: Target
  /** Why nothing can be reviewed. */
  problem: unknown
}

/** The policy must come from the base commit even where git cannot fetch it. */
async function readAtBase({ api, target }: Run, path: string): Promise<string | undefined> {
  const ref =
    target.kind === 'pull'
      ? target.pull.baseCommit
      : target.kind === 'queue'
        ? target.base
        : (target.kind === 'push' && target.before) || context.sha
  try {
    const { data } = await api().octokit.rest.repos.getContent({ ...api().repo, path, ref })
    return 'content' in data ? decode(Buffer.from(data.content, 'base64')) : undefined
  } catch (error) {
    if (statusOf(error) === 404) return undefined
    throw new ReviewError(describeFailure(error, "read the base commit's policy", 'contents: read'))
  }
}

async function withCheckout<T>(run: Run, work: (request: ReviewRequest) => Promise<T>): Promise<T> {
  const { options, target, problem } = run
  if (problem) throw problem
  const refusal = refusalToPlan(target)
  const readsOnly =
    options.command === 'stacks' || options.command === 'report' || options['plan-file'].length > 0
  if (refusal && !(readsOnly && context.eventName === 'pull_request_target'))
    throw new ReviewError(refusal)
  const signal = cancellation()
  const { revisions, restore }: Checkout = checkOut(target, options)
  try {
    return await work({
      revisions,
      options,
      signal,
      refusal,
      showValues:
        options['show-values'] === 'auto' ? isPrivate() : options['show-values'] === 'true',
      diffBudget: SUMMARY_BYTES / 4,
      isApplying: target.kind === 'push' && options['plan-file'].length > 0,
      reach: { everything: target.kind === 'other' },
      workflow: workflowPath(),
      readRemote: (path) => readAtBase(run, path),
      progress: (stack, step) => log(`${oneLine(stack.name)}: ${step}…`),
    })
  } finally {
    restore()
  }
}

function listStacks(run: Run): Promise<void> {
  return withCheckout(run, async (request) => {
    const { stacks } = (await chooseStacks(request)).selection
    log(
      stacks
        .map(({ name, reason }) => `${oneLine(name)}${reason ? `: ${reason}` : ''}`)
        .join('\n') || 'No stack is affected.',
    )
    setOutput('matrix', JSON.stringify(matrixOf(stacks)))
  })
}

/** Never fails, so that `report` is the one failed job and an approval runs only that again. */
async function writePart(run: Run): Promise<void> {
  const { facts, revisions } = await withCheckout(run, async (request) => ({
    facts: await gatherFacts(request, await chooseStacks(request), true),
    revisions: request.revisions,
  })).catch((error: unknown) => ({
    facts: run.options.stack.map((name) => ({
      ...emptyFacts({ name, directory: name }),
      error: { message: explain(error), diagnostics: [] },
    })),
    revisions: void log(explain(error)),
  }))
  for (const { name, error } of facts) {
    if (error)
      log(
        `${oneLine(name)}: ${errorMessage({ ...error, diagnostics: error.diagnostics.map((one) => ({ ...one, cure: cureFor(one) })) })}`,
      )
  }
  const { name, text } = partOf(facts, revisions)
  writeReportFile(name, text)
}

async function reviewAndPost(run: Run): Promise<void> {
  const { api, options, target } = run
  const delivery = new Delivery(api, target, options)
  let links = linksFor(undefined, undefined)
  delivery.begin()
  const report = await withCheckout(run, async (request): Promise<Report> => {
    const { repository, base } = request.revisions
    links = linksFor(repository?.head, base?.commit)
    if (options.command === 'report' && !options.reports)
      throw new ReviewError(
        '`command: report` needs `reports`, the folder that the parts were downloaded to.',
      )
    const reader = options['github-token']
      ? new ApprovalReader(api(), target, repository, delivery.conversation())
      : undefined
    const approvable: ReviewRequest = { ...request, readApprovals: reader?.read.bind(reader) }
    const scope = await chooseStacks(request)
    const facts =
      options.command === 'report'
        ? gatherParts(options.reports ?? '', scope.selection.stacks, request.revisions)
        : await gatherFacts(approvable, scope)
    const judged = await judgeStacks(approvable, scope, facts)
    return { ...judged, answers: [...(reader?.answers ?? []), ...judged.answers] }
  }).catch((error: unknown) => failedReport(explain(error), target.commit))
  await delivery.finish(report, links)
}

export async function runAction(): Promise<void> {
  const { options, problem: wrongInput } = readInputs()
  const api = once(() => connect(options['github-token']))
  if (context.eventName === 'issue_comment') {
    if (wrongInput) throw wrongInput
    if (options.command === 'stacks') setOutput('matrix', '[]')
    return handleComment(api, options)
  }
  let problem: unknown = wrongInput
  const target = await findTarget(api, options).catch((error: unknown): Target => {
    problem ??= error
    return { kind: 'other', commit: undefined }
  })
  const run = { api, options, target, problem }
  return options.command === 'stacks'
    ? listStacks(run)
    : options.command === 'plan'
      ? writePart(run)
      : reviewAndPost(run)
}
