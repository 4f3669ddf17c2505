// The commands `review` and `report`: come to a verdict, and deliver it.
import { context } from '@actions/github'
import { explain, ReviewError } from '../common/errors'
import type { Options } from '../config/options'
import type { Repository } from '../git/repository'
import { failedReport, type Report } from '../policy/report'
import { toMarkdown } from '../report/markdown'
import { chooseStacks, gatherFacts, judgeStacks, type ReviewRequest } from '../review'
import { ApprovalReader } from './approvals'
import { describeFailure } from './client'
import { type Delivered, Delivery, type Outcome } from './delivery'
import { defaultBranch, linksFor, runAttempt } from './event'
import { gatherParts } from './parts'
import { RelatedPulls } from './related-pulls'
import { open, reviewRequestFor, type Run } from './run'
import { deliverToRunner, log, SUMMARY_BYTES, warn } from './runner'
import { contextFor, standing, type Status, statusHistory } from './status'

/** The status, if an approval has turned it green and this attempt is only for the job's own check. */
async function approvedStatus({ api, options, target, problem }: Run): Promise<Status | undefined> {
  if (problem || target.kind !== 'pull' || runAttempt() === 1) return undefined
  const read = async (): Promise<Status[]> => standing(await statusHistory(api(), target.commit))
  return (await read().catch(() => [])).find(
    ({ context: name, state, origin }) =>
      name === contextFor(options.id) &&
      state === 'success' &&
      origin?.approved &&
      origin.run === context.runId,
  )
}

/** Earlier steps or jobs have made the plans anew, so they are read anew. That takes a moment. */
function isGivenPlans(options: Options): boolean {
  return options['plan-file'].length > 0 || options.command === 'report'
}

/** Passes without a plan, if the approvals still cover all that the last attempt has found. */
async function fromRecord(
  run: Run,
  delivery: Delivery,
  status: Status,
): Promise<Outcome | undefined> {
  const { options, target } = run
  const conversation = delivery.conversation()
  if (!conversation || target.kind !== 'pull' || isGivenPlans(options)) return undefined
  const { QuickApproval } = await import('./quick-approval')
  const quick = new QuickApproval(conversation, target.pull, options)
  const recalled = await quick.recall(status)
  const report = recalled && (await quick.judgedAgain(recalled))
  if (!recalled || report?.verdict !== 'pass') return undefined
  log('The last attempt has been approved, so nothing is planned again.')
  return { report, links: recalled.record.links, recalled }
}

async function review(request: ReviewRequest): Promise<Report> {
  const { options, revisions } = request
  const { command, reports } = options
  if (command === 'report' && !reports) {
    throw new ReviewError(
      '`command: report` needs `reports`, the folder that the parts were downloaded to.',
    )
  }
  const scope = await chooseStacks(request)
  const facts =
    command === 'report' && reports
      ? gatherParts(reports, scope.selection.stacks, revisions)
      : await gatherFacts(request, scope)
  return judgeStacks(request, scope, facts)
}

async function reviewAnew(run: Run, delivery: Delivery): Promise<[Outcome, Repository?]> {
  const { api, options, target } = run
  try {
    using checkout = open(run)
    const { repository, base } = checkout.revisions
    const reader = options['github-token']
      ? new ApprovalReader(
          api(),
          target,
          new RelatedPulls(api(), repository),
          delivery.conversation(),
        )
      : undefined
    const readApprovals = reader?.read.bind(reader)
    const judged = await review({ ...reviewRequestFor(run, checkout), readApprovals })
    const report = {
      ...judged,
      answers: [...(reader?.answers ?? []), ...judged.answers],
      isScheduled: target.kind === 'other' && context.ref === `refs/heads/${defaultBranch()}`,
    }
    return [{ report, links: linksFor(checkout.linkedCommit, base?.commit) }, repository]
  } catch (error) {
    const report = failedReport(explain(error), target.commit)
    return [{ report, links: linksFor(undefined, undefined) }]
  }
}

/** The apply guard's way of delivering: its own kind of status, and a word to what was merged. */
async function deliverAsGuard(
  { api, options, target }: Run,
  delivery: Delivery,
  { report: judged, links }: Outcome,
  repository: Repository | undefined,
): Promise<Delivered> {
  const { guardOrigin, tellMergedPulls } = await import('./guard')
  const guarded = { ...judged, guard: { differences: [] } }
  const origin = guardOrigin(judged, options)
  const { report, problems } = await delivery.finish({ report: guarded, links, origin })
  if (target.kind !== 'push' || options.comment === 'never') return { report, problems }
  try {
    const pulls = await new RelatedPulls(api(), repository).ofPush(target)
    return { report: await tellMergedPulls(api(), pulls, report, links, options), problems }
  } catch (error) {
    const problem = describeFailure(error, 'tell the merged pull request', 'pull-requests: write')
    return { report, problems: [...problems, problem] }
  }
}

export async function reviewAndDeliver(run: Run): Promise<void> {
  const { api, options, target } = run
  const delivery = new Delivery(api, target, options)
  const approved = await approvedStatus(run)
  const recalled = approved && (await fromRecord(run, delivery, approved))
  const staysGreen = recalled || (approved && isGivenPlans(options))
  if (!staysGreen) delivery.begin()
  const [outcome, repository] = recalled ? [recalled] : await reviewAnew(run, delivery)
  const { report, problems } =
    target.kind === 'push' && target.isApplying
      ? await deliverAsGuard(run, delivery, outcome, repository)
      : await delivery.finish(outcome)
  problems.forEach(warn)
  const summary = toMarkdown(report, {
    mostBytes: SUMMARY_BYTES,
    links: { ...outcome.links, run: undefined },
    offersApproval: target.kind !== 'other',
  })
  await deliverToRunner(report, [summary, ...problems].join('\n\n'))
}
