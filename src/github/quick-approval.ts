// Judges a pull request again from the record in planward's comment, without a plan.
//
// The author controls the pull request's workflow, whose token writes as the same bot, so the
// author can forge that record. It is therefore trusted only where a forgery would gain nothing:
// where the base branch's own policy lets the author approve anything.
import path from 'node:path'
import { context } from '@actions/github'
import { explain } from '../common/errors'
import type { Options } from '../config/options'
import { letsAuthorsApprove } from '../config/policy'
import { DEFAULT_SETTINGS_FILE, settingsIn } from '../config/read'
import type { Approval } from '../policy/approvals'
import { teamsIn } from '../policy/approvers'
import { judge } from '../policy/judge'
import { Policy } from '../policy/policy'
import type { Report } from '../policy/report'
import { ApprovalReader } from './approvals'
import { type Api, describeFailure, readFile } from './client'
import type { Comment, Conversation } from './conversation'
import { type Pull, workflowPath } from './event'
import { People } from './people'
import { readRecord, type ReviewRecord, type StoredRecord } from './record'
import { RelatedPulls } from './related-pulls'
import { log } from './runner'
import { idOf, type Origin, type Status } from './status'

/** The review behind a status, as its comment has it. */
export interface Recalled {
  record: ReviewRecord
  stored: StoredRecord
  comment: Comment
  origin: Origin
}

export class QuickApproval {
  private readonly api: Api

  constructor(
    private readonly conversation: Conversation,
    private readonly pull: Pull,
    private readonly options: Options,
    private readonly people = new People(conversation.api),
  ) {
    this.api = conversation.api
  }

  /** Undefined unless the comment holds the record that this very status was set with. */
  async recall(status: Status): Promise<Recalled | undefined> {
    const { origin } = status
    if (!origin?.record) return undefined
    try {
      const [comment] = await this.conversation.own(idOf(status))
      const [record, stored] = readRecord(comment?.body ?? '', origin.record) ?? []
      if (!comment || !record || !stored) return undefined
      const recalled = { record, stored, comment, origin }
      // What is damaged fails here, where a new review can still take over.
      this.judged(recalled, [])
      const { head, baseBranch, baseCommit } = this.pull
      const bases = [record.pull.baseCommit, record.grounds.change.base]
      const isSameBase = record.pull.baseBranch === baseBranch && bases.includes(baseCommit)
      return record.pull.head === head && isSameBase ? recalled : undefined
    } catch (error) {
      log(`The last review cannot be read from its comment. ${explain(error)}`)
      return undefined
    }
  }

  private judged({ record }: Recalled, approvals: Approval[]): Report {
    const { change, policy, failOn } = record.grounds
    return judge(change, { policy: new Policy(policy), failOn, isApplying: false }, approvals)
  }

  private reader(): ApprovalReader {
    const { api, pull, conversation, people } = this
    const target = { kind: 'pull' as const, commit: pull.head, pull }
    return new ApprovalReader(api, target, new RelatedPulls(api, undefined), conversation, people)
  }

  /** The review as it would be with only this comment's approvals, which shows what they do. */
  async judgedWith(recalled: Recalled, comment: Comment): Promise<Report> {
    const teams = teamsIn(recalled.record.grounds.policy)
    const { approvals, answers } = await this.reader().given(
      [comment],
      async () => this.pull,
      teams,
    )
    const report = this.judged(recalled, approvals)
    return { ...report, answers: [...answers, ...report.answers] }
  }

  /** The record does not get to say what the policy is, or which file holds it. */
  private async doesBaseLetAuthorsApprove(): Promise<boolean> {
    const { api, pull } = this
    const given = this.options['config-file']
    const file = given === undefined ? DEFAULT_SETTINGS_FILE : path.posix.normalize(given)
    const workflow = given === undefined ? workflowPath() : undefined
    const [workflowText, ...texts] = await Promise.all([
      workflow && readFile(api, workflow, context.sha),
      readFile(api, file, pull.baseCommit),
      readFile(api, file, pull.baseBranch),
    ])
    // The review's job names another file than this job does.
    if (workflowText?.includes('config-file')) return false
    for (const text of texts) {
      if (text === undefined && given !== undefined) return false
      if (!letsAuthorsApprove((await settingsIn(text, file)).policy ?? {})) return false
    }
    return true
  }

  /** Why the record cannot be trusted, or undefined if it can. */
  private async doubtAbout({ record, comment }: Recalled): Promise<string | undefined> {
    const stricter = 'The policy does not let the author approve everything.'
    if (!letsAuthorsApprove(record.grounds.policy)) return stricter
    try {
      const [isLenient, isWriter, tampered] = await Promise.all([
        this.doesBaseLetAuthorsApprove(),
        this.people.canWrite(this.pull.author ?? 'ghost'),
        this.people.editedByOthers([comment]),
      ])
      if (!isLenient) return `${stricter} Or this job lacks the review's \`config-file\`.`
      if (!isWriter) return 'The author has no write access, and so could not approve.'
      return tampered.size > 0 ? "Somebody has edited planward's comment." : undefined
    } catch (error) {
      return describeFailure(error, "read the base branch's policy", 'contents: read')
    }
  }

  /** The review with the approvals as they stand. Undefined where only a new review can tell. */
  async judgedAgain(recalled: Recalled): Promise<Report | undefined> {
    const doubt = await this.doubtAbout(recalled)
    if (doubt) return void log(`An approval takes a new review here. ${doubt}`)
    const reader = this.reader()
    const report = this.judged(recalled, await reader.read(this.judged(recalled, []), true))
    if (reader.hasFailed) return undefined
    return { ...report, answers: [...reader.answers, ...report.answers] }
  }
}
