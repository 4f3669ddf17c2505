// Brings a report to the commit status and the pull request. Each is tried whatever became of the
// other, and what failed is told in the job's summary.
import { isDefined, once } from '../common/collections'
import { code } from '../common/prose'
import type { Options } from '../config/options'
import { allFindings, failedReport, hasChanges, hasSignoffs, type Report } from '../policy/report'
import { headline } from '../report/headline'
import { COMMENT_BYTES, diffOfComment, toMarkdown } from '../report/markdown'
import type { Links } from '../report/markdown-parts'
import { type Api, describeFailure, isDenied } from './client'
import { markerFor, nextState, readMarker, sinceLastPush } from './comment-state'
import { type Comment, Conversation } from './conversation'
import { fetchPull, type Pull, type Target } from './event'
import type { Recalled } from './quick-approval'
import type { StoredRecord } from './record'
import { fail, log } from './runner'
import {
  contextFor,
  type Origin,
  prevailing,
  setStatus,
  settle,
  type State,
  type Status,
  statusHistory,
  thisRun,
} from './status'

const STATES: Record<Report['verdict'], State> = {
  pass: 'success',
  fail: 'failure',
  error: 'error',
}

/** What is to be delivered. */
export interface Outcome {
  report: Report
  links: Links
  /** By default this run. */
  origin?: Origin
  /** The earlier review that was judged again, where there was no new plan. */
  recalled?: Recalled
}

/** The report as it was delivered, and a sentence for each thing that could not be done. */
export interface Delivered {
  report: Report
  problems: string[]
}

/** An approval or a skip could change the verdict, now or when one is withdrawn. */
function hingesOnApprovals(report: Report): boolean {
  return report.verdict !== 'pass' || hasSignoffs(report)
}

function isWorthTelling(report: Report): boolean {
  const said = allFindings(report).length + report.answers.length
  return hingesOnApprovals(report) || hasChanges(report) || said > 0
}

/** The report, and under it the hidden lines that later runs read. */
function commentBody(
  { report, links, recalled }: Outcome,
  record: StoredRecord | undefined,
  existing: Comment | undefined,
  id: string | undefined,
): string {
  const state = nextState(report, readMarker(existing?.body)?.state)
  const hidden = [record?.line, markerFor(id, state)].filter(isDefined).join('\n')
  const body = toMarkdown(report, {
    mostBytes: COMMENT_BYTES - hidden.length - 2,
    links,
    offersApproval: true,
    since: state && report.verdict !== 'error' ? sinceLastPush(state) : undefined,
    keptDiff: recalled && diffOfComment(recalled.comment.body ?? ''),
  })
  return `${body}\n${hidden}`
}

export class Delivery {
  readonly conversation: () => Conversation | undefined
  private pending: Promise<unknown> | undefined

  constructor(
    private readonly api: () => Api,
    private readonly target: Target,
    private readonly options: Options,
  ) {
    this.conversation = once(() =>
      target.kind === 'pull' ? new Conversation(api(), target.pull.number) : undefined,
    )
  }

  private statusOf(state: State, description: string, origin = thisRun()): Status {
    return { context: contextFor(this.options.id), state, description, origin }
  }

  /** Does not wait for GitHub. If this fails the final status will too, and says so. */
  begin(): void {
    const { commit, kind } = this.target
    // Nothing waits for a guard's status, and a pending one would cover another guard's failure.
    if (!commit || kind === 'push') return
    const status = this.statusOf('pending', 'Reviewing the plan')
    const send = async (): Promise<void> => setStatus(this.api(), commit, status)
    this.pending = send().catch(() => undefined)
  }

  private async recordOf({ report, links, recalled }: Outcome): Promise<StoredRecord | undefined> {
    const { target, options } = this
    if (recalled) return recalled.stored
    if (target.kind !== 'pull' || options.comment === 'never') return undefined
    if (!report.grounds || !hingesOnApprovals(report)) return undefined
    return (await import('./record')).storeRecord(target.pull, links, report.grounds)
  }

  private async suggest(report: Report, pull: Pull, isFirst: boolean): Promise<string | undefined> {
    const fixes = report.stacks.flatMap((stack) => stack.fixes)
    const conversation = this.conversation()
    // A review that failed says nothing about whether earlier suggestions still hold.
    if (!conversation || (fixes.length === 0 && (isFirst || report.verdict === 'error'))) return
    const { syncSuggestions } = await import('./suggestions')
    return syncSuggestions(conversation, this.options.id, pull.head, fixes).then(
      () => undefined,
      (error: unknown) => describeFailure(error, 'suggest the fix', 'pull-requests: write'),
    )
  }

  private async comment(
    outcome: Outcome,
    record: StoredRecord | undefined,
    now: Promise<Pull | undefined>,
  ): Promise<string | undefined> {
    const { report, recalled } = outcome
    const { id, comment: when } = this.options
    const conversation = when === 'never' ? undefined : this.conversation()
    if (!conversation || this.target.kind !== 'pull') return undefined
    const { pull } = this.target
    const [existing] = await conversation.own(id)
    if (!existing && when === 'auto' && !isWorthTelling(report)) return undefined
    if ((await now)?.head !== pull.head)
      return void log('The pull request has a newer commit, so the comment is left to that run.')
    await conversation.post(id, commentBody(outcome, record, existing, id))
    return recalled ? undefined : this.suggest(report, pull, !existing)
  }

  /** Green is only ever set where it is known to cover nothing that outranks it. */
  private async finalStatus(own: Status, history: Promise<Status[]>): Promise<string | undefined> {
    const { commit } = this.target
    if (!commit) return undefined
    try {
      const known = await (own.state === 'success' ? history : history.catch(() => []))
      await settle(this.api(), commit, own, known)
      return undefined
    } catch (error) {
      // A token that may not write has set no status. Any other may have left an old green one.
      if (!isDenied(error)) fail('The status could not be set, so this job fails in its place.')
      const description = 'GitHub did not answer. Run the review again'
      const stuck = this.statusOf('error', description, own.origin)
      const tryOnce = async (): Promise<void> => setStatus(this.api(), commit, stuck)
      if (own.state === 'success') await tryOnce().catch(() => undefined)
      return describeFailure(error, 'set the status', 'statuses: write')
    }
  }

  /** A pass for one base branch says nothing about another, and a workflow may lack `edited`. */
  private async unlessRetargeted(report: Report, now: Promise<Pull | undefined>): Promise<Report> {
    const { target } = this
    if (target.kind !== 'pull' || report.verdict !== 'pass') return report
    const branch = (await now.catch(() => undefined))?.baseBranch ?? target.pull.baseBranch
    if (branch === target.pull.baseBranch) return report
    const cause = `The base branch was changed to ${code(branch)} during the review. Run it again.`
    return failedReport(cause, target.commit)
  }

  /** Starts the three readings that a delivery needs side by side. Whoever awaits one gets its failure. */
  private lookAround(): { history: Promise<Status[]>; now: Promise<Pull | undefined> } {
    const { target, options } = this
    const readHistory = async (): Promise<Status[]> => {
      await this.pending
      return target.commit ? statusHistory(this.api(), target.commit) : []
    }
    const readPull = async (): Promise<Pull | undefined> =>
      target.kind === 'pull' ? fetchPull(this.api(), target.pull.number) : undefined
    const readComments = async (): Promise<unknown> =>
      options.comment !== 'never' && this.conversation()?.comments()
    const [history, now] = [readHistory(), readPull()]
    void Promise.allSettled([history, now, readComments()])
    return { history, now }
  }

  async finish(outcome: Outcome): Promise<Delivered> {
    const { history, now } = this.lookAround()
    const report = await this.unlessRetargeted(outcome.report, now)
    const final = report === outcome.report ? outcome : { report, links: outcome.links }
    const record = await this.recordOf(final)
    const origin = { ...(final.origin ?? thisRun()), record: record?.digest }
    const own = this.statusOf(STATES[report.verdict], headline(report), origin)
    const isOutranked = prevailing(await history.catch(() => []), own) !== own
    if (isOutranked) log('Another run on this commit outranks this one, so its verdict stands.')
    const problems = await Promise.all([
      this.finalStatus(own, history),
      isOutranked
        ? undefined
        : this.comment(final, record, now).catch((error: unknown) =>
            describeFailure(error, 'post the comment', 'pull-requests: write'),
          ),
    ])
    return { report, problems: problems.filter(isDefined) }
  }
}
