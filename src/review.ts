// The whole story of a review: choose the stacks, plan each, plan again where a finding blocks, plan
// the readers of outputs that change, and judge all together. The caller delivers the report.
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import type { Options } from './config/options'
import { readBothSettings, type RemoteReader } from './config/read'
import { analyse } from './facts/analysis'
import { describeChange, type Scope } from './facts/change'
import { describe } from './facts/describe'
import { secretsKnownBeforehand } from './facts/known-secrets'
import { openStack } from './facts/planned-stack'
import { Planner, type Progress } from './facts/planner'
import type { Job, Result } from './facts/readers/entry'
import { exchangeOf, exchangeOfFailure } from './facts/readers/outputs'
import { Readers } from './facts/readers/rounds'
import { mayNeedSecondPlan, planAgain } from './facts/second-plans'
import { type ChangeFacts, changeOf } from './facts/types/change'
import type { StackFacts } from './facts/types/stack'
import { describeUnplanned } from './facts/unplanned'
import type { Revisions } from './git/revisions'
import type { Approval } from './policy/approvals'
import { judge } from './policy/judge'
import { Policy } from './policy/policy'
import { allFindings, type Report } from './policy/report'
import { type Reach, selectStacks } from './stacks/select'

/** Reads the approvals that could bear on a report. `isFinal` asks for the very latest. */
export type ApprovalSource = (unapproved: Report, isFinal: boolean) => Promise<Approval[]>

/** What the command line or the action asks for. No step changes it. */
export interface ReviewRequest {
  revisions: Revisions
  options: Options
  /** Which stacks to take where the options name none. */
  reach: Reach
  /** Whether attribute values may appear in the report. Secrets never do. */
  showValues: boolean
  /** How many characters of diff the report has room for. */
  diffBudget: number
  /** The plan is about to be applied, so it no longer matters whose destroy it is. */
  isApplying?: boolean
  /** The path of the workflow that runs the review. */
  workflow?: string
  /** Why no engine may be started, as for a fork's code in a run that has secrets. */
  refusal?: string
  readRemote?: RemoteReader
  readApprovals?: ApprovalSource
  signal: AbortSignal
  progress: Progress
}

const MOST_STACKS_AT_ONCE = 8

/** A whole review in one process. A matrix makes the same three steps in separate jobs. */
export async function review(request: ReviewRequest): Promise<Report> {
  const scope = await chooseStacks(request)
  const stacks = await gatherFacts(request, scope)
  return judgeStacks(request, scope, stacks)
}

export async function chooseStacks(request: ReviewRequest): Promise<Scope> {
  const { revisions, options, reach, readRemote } = request
  const settings = await readBothSettings(revisions, options['config-file'], readRemote)
  return { settings, selection: await selectStacks(revisions, settings, options, reach) }
}

/**
 * Plans each stack and turns it into facts, and then the stacks that read their changed outputs.
 * Only a few plans are held at once. `isMatrixJob` says that these stacks are judged with others.
 */
export async function gatherFacts(
  request: ReviewRequest,
  scope: Scope,
  isMatrixJob = false,
): Promise<StackFacts[]> {
  const { revisions, options, signal, progress, refusal } = request
  const { stacks, inventory } = scope.selection
  const usual = Math.min(availableParallelism() + 1, MOST_STACKS_AT_ONCE)
  const limit = pLimit(Number(options.parallelism ?? usual))
  using planner = new Planner({ revisions, options, signal, progress, refusal })
  await planner.prepare(stacks)

  const readers = new Readers(stacks, inventory, revisions, options)
  let jobs: Job[] = stacks.map((stack) => ({ stack }))
  let planned = 0
  while (jobs.length > 0) {
    jobs = (await limit.map(jobs, (job) => planner.inEachWorkspace(job))).flat()
    planned += jobs.length
    const company = { isOneOfMany: isMatrixJob || planned > 1, stacks: planned }
    const results = await limit.map(jobs, (job) =>
      reviewStack(request, scope, planner, job, company),
    )
    jobs = await readers.after(results)
  }
  return readers.facts()
}

/** One stack from its plan to its facts. A stack that fails does not stop the others. */
async function reviewStack(
  request: ReviewRequest,
  scope: Scope,
  planner: Planner,
  job: Job,
  { isOneOfMany, stacks }: { isOneOfMany: boolean; stacks: number },
): Promise<Result> {
  const { revisions, options, showValues, diffBudget, progress } = request
  const { stack } = job
  const { hide } = new Policy(scope.settings.policy).forStack(stack)
  const budget = Math.min(diffBudget, (4 * diffBudget) / stacks)
  const wanted = { budget, hide, isOneOfMany, explain: options.explain }
  const secrets = secretsKnownBeforehand(stack, revisions)
  secrets.declare(job.upstream?.secrets)
  try {
    using run = await planner.plan(job)
    let analysis = analyse(await openStack(stack, run, revisions, secrets, showValues))
    if (run.live && options.verify !== 'false' && mayNeedSecondPlan(analysis)) {
      const draft = describe(analysis, { ...wanted, budget: 0 })
      const judged = await judgeChange(request, scope, changeOf([draft]), false)
      analysis = await planAgain(analysis, allFindings(judged), run.live.session, progress)
    }
    return { job, facts: describe(analysis, wanted), exchange: exchangeOf(run, secrets) }
  } catch (error) {
    const facts = describeUnplanned(stack, error, secrets, showValues)
    return { job, facts, exchange: exchangeOfFailure(error) }
  }
}

/** Applies the rules, the policy and the approvals to all stacks together. */
export function judgeStacks(
  request: ReviewRequest,
  scope: Scope,
  stacks: StackFacts[],
): Promise<Report> {
  const { revisions, options, workflow } = request
  const change = describeChange(stacks, scope, { revisions, options, workflow })
  return judgeChange(request, scope, change, true)
}

/** Judges without approvals first, since the findings say which pull requests to read them from. */
async function judgeChange(
  { options, isApplying = false, readApprovals }: ReviewRequest,
  { settings }: Scope,
  change: ChangeFacts,
  isFinal: boolean,
): Promise<Report> {
  const terms = { policy: new Policy(settings.policy), failOn: options['fail-on'], isApplying }
  const unapproved = judge(change, terms, [])
  const approvals = (await readApprovals?.(unapproved, isFinal)) ?? []
  return approvals.length > 0 ? judge(change, terms, approvals) : unapproved
}
