// The whole story: choose the stacks, collect facts about each, and judge them together. Delivery is the caller's.
import { describeChange, type ChangeContext } from './collect/change'
import { collect, type Collection } from './collect/collect'
import type { Options } from './options'
import type { Approval } from './policy/approvals'
import { judge } from './policy/judge'
import { allFindings, type Report } from './report/report'
import type { ChangeFacts, StackFacts } from './rules/facts'
import type { Revisions } from './source/revisions'
import { type Reach, selectStacks } from './stacks/select'
import { readBothSettings, type RemoteReader } from './stacks/settings'

export interface Occasion extends Reach, Pick<Collection, 'showValues' | 'signal' | 'progress' | 'refusal'> {
  revisions: Revisions
  options: Options
  /** How many characters of diff the report has room for. */
  diffBudget: number
  /** The plan is about to be applied. */
  isApplying?: boolean
  workflow?: string
  readRemote?: RemoteReader
  /** Gets a report without approvals, and is asked as late as possible. */
  approvalsFor?(draft: Report, isFinal: boolean): Promise<Approval[]>
}

export type Review = Occasion & ChangeContext

export async function openReview(occasion: Occasion): Promise<Review> {
  const { revisions, options, readRemote } = occasion
  const settings = await readBothSettings(revisions, options['config-file'], readRemote)
  return { ...occasion, settings, selection: await selectStacks(revisions, settings, options, occasion) }
}

async function judgeChange(review: Review, change: ChangeFacts, isFinal: boolean): Promise<Report> {
  const terms = { policy: review.settings.policy, failOn: review.options['fail-on'], isApplying: review.isApplying ?? false }
  const draft = judge(change, { ...terms, approvals: [] })
  const approvals = (await review.approvalsFor?.(draft, isFinal)) ?? []
  return approvals.length > 0 ? judge(change, { ...terms, approvals }) : draft
}

export function collectFacts(review: Review, isOneOfMany = review.selection.stacks.length > 1): Promise<StackFacts[]> {
  const { stacks } = review.selection
  const blockingRules = async (facts: StackFacts): Promise<string[]> => {
    const alone = await judgeChange(review, { stacks: [facts], bystanders: [], removedStacks: [], gate: [], limits: [] }, false)
    return allFindings(alone).flatMap((finding) => (finding.blocks ? [finding.rule] : []))
  }
  const budget = Math.min(review.diffBudget, (4 * review.diffBudget) / stacks.length)
  return collect(stacks, { ...review, budget, hide: review.settings.policy.hide, isOneOfMany, blockingRules })
}

export function judgeFacts(review: Review, stacks: StackFacts[]): Promise<Report> {
  return judgeChange(review, { ...describeChange(review), stacks }, true)
}

export async function runReview(occasion: Occasion): Promise<Report> {
  const review = await openReview(occasion)
  return judgeFacts(review, await collectFacts(review))
}
