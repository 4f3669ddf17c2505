// What a command does to the reviews of a pull request's newest commit. There is one review, with
// its own status and comment, for each `id`.
import { isDefined, unique } from '../common/collections'
import { explain } from '../common/errors'
import type { Options } from '../config/options'
import { hasSignoffs, type Report } from '../policy/report'
import { type Api, explained } from './client'
import type { Comment, Conversation } from './conversation'
import { Delivery } from './delivery'
import type { Pull } from './event'
import type { People } from './people'
import { QuickApproval, type Recalled } from './quick-approval'
import type { Replies } from './replies'
import { ended, type Purpose, rerun, reviewRuns } from './rerun'
import { log, warn } from './runner'
import { contextFor, idOf, setStatus, standing, type Status, statusHistory } from './status'

const NOTHING_BLOCKS = 'Nothing blocks this commit, so there is nothing to approve or skip.'

/** A status, and the review behind it where its comment has that. */
interface Review {
  status: Status
  recalled: Recalled | undefined
}

/** Without this note in its link, the job's next attempt plans again. */
function withoutApprovedNote(status: Status): Status {
  return { ...status, origin: status.origin && { ...status.origin, approved: undefined } }
}

export class PullReviews {
  private readonly api: Api
  private readonly quick: QuickApproval
  private readonly deadline: number

  constructor(
    conversation: Conversation,
    private readonly pull: Pull,
    private readonly options: Options,
    people: People,
  ) {
    this.api = conversation.api
    this.quick = new QuickApproval(conversation, pull, options, people)
    this.deadline = Date.now() + Number(options['timeout-minutes']) * 60_000
  }

  /** None where they cannot be read. The review is then found by its workflow, and runs again. */
  private statuses(): Promise<Status[]> {
    return statusHistory(this.api, this.pull.head).then(standing, () => [])
  }

  private async runAgain(statuses: Status[], purpose: Purpose): Promise<void> {
    const runs = await reviewRuns(this.api, this.pull, statuses)
    if (runs.length === 0)
      warn('No review has run for this commit yet. The next one reads the approvals.')
    await Promise.all(runs.map((run) => rerun(this.api, run, purpose, this.deadline)))
  }

  private async waitFor(statuses: Status[]): Promise<void> {
    const runs = unique(statuses.map(({ origin }) => origin?.run).filter(isDefined))
    await Promise.all(runs.map((run) => ended(this.api, run, this.deadline)))
  }

  async planAgain(): Promise<void> {
    const statuses = await this.statuses()
    for (const status of statuses.filter(({ origin }) => origin?.approved))
      await setStatus(this.api, this.pull.head, withoutApprovedNote(status))
    await this.runAgain(statuses, 'plan')
  }

  /** A pending status blocks already, and belongs to a run that is about to replace it. */
  private async turnRed(): Promise<Status[]> {
    const statuses = await this.statuses()
    const unknown = { context: contextFor(this.options.id), origin: undefined }
    const green = statuses.filter(({ state }) => state === 'success').map(withoutApprovedNote)
    for (const status of statuses.length > 0 ? green : [unknown]) {
      const red: Status = { ...status, state: 'failure', description: 'An approval was withdrawn' }
      await setStatus(this.api, this.pull.head, red).catch(
        explained('turn the status red', 'statuses: write'),
      )
    }
    return statuses
  }

  async withdraw(purpose: Purpose): Promise<void> {
    let statuses: Status[] = []
    try {
      statuses = await this.turnRed()
      // A review that is under way may have read the approval already, and will turn it green.
      const running = statuses.filter(({ state }) => state === 'pending')
      if (running.length > 0) await this.waitFor(running).then(() => this.turnRed())
    } finally {
      // The job may be the required check, so it is run again even if the status could not be set.
      await this.runAgain(statuses, purpose)
    }
  }

  private async reviews(replies: Replies): Promise<Review[]> {
    let statuses = await this.statuses()
    const running = statuses.filter(({ state }) => state === 'pending')
    if (running.length > 0) {
      await replies.react('eyes')
      await this.waitFor(running)
      statuses = await this.statuses()
    }
    return Promise.all(
      statuses.map(async (status) => ({ status, recalled: await this.quick.recall(status) })),
    )
  }

  /** A record that is not trusted is still good for this, since an answer decides nothing. */
  private async answer(reviews: Review[], comment: Comment, replies: Replies): Promise<void> {
    const records = reviews.map(({ recalled }) => recalled).filter(isDefined)
    const reports = await Promise.all(records.map((one) => this.quick.judgedWith(one, comment)))
    const isAllKnown =
      reviews.length > 0 &&
      reviews.every(({ status, recalled }) => recalled || status.state === 'success')
    const answers = unique(reports.flatMap((report) => report.answers))
    if (reports.some(hasSignoffs)) {
      await replies.react('+1')
      // An id of one review matches nothing in another.
      const isEverywhere = (answer: string): boolean =>
        isAllKnown && reports.every((report) => report.answers.includes(answer))
      await replies.say(answers.filter(isEverywhere))
    } else if (isAllKnown) {
      await replies.react('confused')
      await replies.say(answers.length > 0 ? answers : [NOTHING_BLOCKS])
    } else await replies.react('eyes')
  }

  /** Updates the status and the comment without a plan. Undefined where that cannot be done. */
  private async settleQuickly({ status, recalled }: Review): Promise<Report | undefined> {
    const report = recalled && (await this.quick.judgedAgain(recalled))
    if (!recalled || !report) return undefined
    const target = { kind: 'pull' as const, commit: this.pull.head, pull: this.pull }
    const delivery = new Delivery(() => this.api, target, { ...this.options, id: idOf(status) })
    const origin = { ...recalled.origin, approved: report.verdict === 'pass' ? 'yes' : undefined }
    const { links } = recalled.record
    const delivered = await delivery.finish({ report, links, origin, recalled })
    delivered.problems.forEach(warn)
    log(`Judged again without a plan: ${delivered.report.verdict}.`)
    return delivered.problems.length === 0 ? delivered.report : undefined
  }

  async approve(comment: Comment, replies: Replies): Promise<void> {
    const reviews = await this.reviews(replies)
    const blocked = reviews.filter(({ status }) => status.state !== 'success')
    const [reports] = await Promise.all([
      Promise.all(blocked.map((review) => this.settleQuickly(review))),
      this.answer(reviews, comment, replies).catch((error: unknown) => warn(explain(error))),
    ])
    const statuses = reviews.map(({ status }) => status)
    const isSettled = reviews.length > 0 && reports.every(isDefined)
    if (!isSettled) return this.runAgain(statuses, 'approval')
    // For teams that require the job. It finds the approved status, and does not plan again.
    if (reports.some((report) => report?.verdict === 'pass'))
      await this.runAgain(statuses, 'approval').catch((error: unknown) => warn(explain(error)))
  }
}
