// The whole story of a review: choose the stacks, plan each, plan again where a finding blocks, and
// judge them together. The caller delivers the report, to a terminal or to GitHub.
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import type { Options } from './config/options'
import { readBothSettings, type RemoteReader } from './config/read'
import { analyse } from './facts/analysis'
import { describeChange, type Scope } from './facts/change'
import { describe, describeFailure } from './facts/describe'
import { secretsKnownBeforehand } from './facts/known-secrets'
import { openStack } from './facts/planned-stack'
import { Planner, type Progress } from './facts/planner'
import { planAgain } from './facts/second-plans'
import { type ChangeFacts, changeOf } from './facts/types/change'
import type { StackFacts } from './facts/types/stack'
import type { Revisions } from './git/revisions'
import type { Approval } from './policy/approvals'
import { judge } from './policy/judge'
import { Policy } from './policy/policy'
import { allFindings, type Report } from './policy/report'
import { type Reach, selectStacks } from './stacks/select'
import type { Stack } from './stacks/stack'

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
 * Plans each stack and turns it into facts. A stack that fails does not stop the others, and only a
 * few plans are held at once. `isOneOfMany` is for a matrix job, whose stack is judged with others.
 */
export async function gatherFacts(
  request: ReviewRequest,
  scope: Scope,
  isOneOfMany = scope.selection.stacks.length > 1,
): Promise<StackFacts[]> {
  const { revisions, options, showValues, diffBudget, signal, progress, refusal } = request
  const { stacks } = scope.selection
  const hide = new Policy(scope.settings.policy).hide
  const budget = Math.min(diffBudget, (4 * diffBudget) / stacks.length)
  const wanted = { budget, hide, isOneOfMany, explain: options.explain }
  await using planner = new Planner({ revisions, options, signal, progress, refusal })
  await planner.prepare(stacks)

  async function reviewStack(stack: Stack): Promise<StackFacts> {
    const secrets = secretsKnownBeforehand(stack, revisions)
    try {
      await using run = await planner.plan(stack)
      const analysis = analyse(await openStack(stack, run, revisions, secrets, showValues))
      const { live } = run
      if (!live || options.verify === 'false' || !analysis.losesAnything) {
        return describe(analysis, wanted)
      }
      const draft = describe(analysis, { ...wanted, budget: 0 })
      const judged = await judgeChange(request, scope, changeOf([draft]), false)
      const blocking = allFindings(judged).filter((finding) => finding.blocks)
      const checked = await planAgain(analysis, blocking, live.session, progress)
      return describe(checked, wanted)
    } catch (error) {
      return describeFailure(stack, error, secrets)
    }
  }

  const usual = Math.min(availableParallelism() + 1, MOST_STACKS_AT_ONCE)
  return await pLimit(Number(options.parallelism ?? usual)).map(stacks, reviewStack)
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
