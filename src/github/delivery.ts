import { once } from '../common/collections'
import type { Options } from '../config/options'
import { allFindings, hasChanges, type Report } from '../policy/report'
import { headline } from '../report/headline'
import { COMMENT_BYTES, toMarkdown } from '../report/markdown'
import type { Links } from '../report/markdown-parts'
import { type Api, describeFailure, isDenied } from './client'
import { markerFor, nextState, readMarker, sinceLastPush } from './comment-state'
import { Conversation } from './conversation'
import { fetchPull, linksFor, type Pull, type Target } from './event'
import { deliverToRunner, fail, log, SUMMARY_BYTES, warn } from './runner'
import { contextFor, setStatus, type State } from './status'
import { syncSuggestions } from './suggestions'

const STATES: Record<Report['verdict'], State> = {
  pass: 'success',
  fail: 'failure',
  error: 'error',
}

/** Brings a report to where people look. Each channel is tried whatever became of the others. */
export class Delivery {
  readonly conversation = once(() =>
    this.target.kind === 'pull' ? new Conversation(this.api(), this.target.pull.number) : undefined,
  )
  private pending: Promise<unknown> | undefined

  constructor(
    private readonly api: () => Api,
    private readonly target: Target,
    private readonly options: Options,
  ) {}

  private async status(state: State, description: string): Promise<void> {
    const { commit } = this.target
    if (commit)
      await setStatus(
        this.api(),
        commit,
        contextFor(this.options.id),
        state,
        description,
        linksFor(undefined, undefined).run,
      )
  }

  /** Does not wait for GitHub. If this fails the final status will too, and says so. */
  begin(): void {
    this.pending = this.status('pending', 'Reviewing the plan').catch(() => undefined)
  }

  private async comment(
    report: Report,
    pull: Pull,
    conversation: Conversation,
    links: Links,
  ): Promise<string | undefined> {
    const { id, comment: when } = this.options
    const [existing] = await conversation.own(id)
    const isWorthTelling =
      report.verdict !== 'pass' ||
      hasChanges(report) ||
      allFindings(report).length + report.answers.length > 0
    if (!existing && when === 'auto' && !isWorthTelling) return undefined
    if ((await fetchPull(this.api(), pull.number)).head !== pull.head)
      return void log('The pull request has a newer commit, so the comment is left to that run.')
    const state = nextState(report, readMarker(existing?.body)?.state)
    const marker = markerFor(id, state)
    const since = state && report.verdict !== 'error' ? sinceLastPush(state) : undefined
    const body = toMarkdown(report, {
      mostBytes: COMMENT_BYTES - marker.length - 2,
      links,
      offersApproval: true,
      since,
    })
    await conversation.post(id, `${body}\n${marker}`)
    const fixes = report.stacks.flatMap((stack) => stack.fixes)
    // A review that failed says nothing about whether earlier suggestions still hold.
    if (fixes.length === 0 && (!existing || report.verdict === 'error')) return undefined
    return syncSuggestions(conversation, id, pull.head, fixes).then(
      () => undefined,
      (error: unknown) => describeFailure(error, 'suggest the fix', 'pull-requests: write'),
    )
  }

  async finish(report: Report, links: Links): Promise<void> {
    const { target, options } = this
    await this.pending
    const status = this.status(STATES[report.verdict], headline(report)).then(
      () => undefined,
      (error: unknown) => {
        // A status that stays as it was could be an old green one. A token that cannot write has made none.
        if (!isDenied(error))
          fail('The status could not be set, so this job fails in its place. Run it again.')
        return describeFailure(error, 'set the status', 'statuses: write')
      },
    )
    const post = async (): Promise<string | undefined> => {
      const conversation = options.comment === 'never' ? undefined : this.conversation()
      return conversation && target.kind === 'pull'
        ? this.comment(report, target.pull, conversation, links)
        : undefined
    }
    const problems = await Promise.all([
      status,
      post().catch((error: unknown) =>
        describeFailure(error, 'post the comment', 'pull-requests: write'),
      ),
    ])
    const told = problems.filter((problem) => problem !== undefined)
    told.forEach(warn)
    const summary = toMarkdown(report, {
      mostBytes: SUMMARY_BYTES,
      links: { ...links, run: undefined },
      offersApproval: target.kind !== 'other',
    })
    await deliverToRunner(report, [summary, ...told].join('\n\n'))
  }
}
