// Reads approvals from comments and reviews. They are read anew each time, so none is ever stored.
import { once, unique } from '../common/collections'
import { capitalised, code } from '../common/prose'
import type { Approval } from '../policy/approvals'
import { teamsIn, unreadableTeam } from '../policy/approvers'
import { allFindings, type Finding, type Report } from '../policy/report'
import { commitsOf } from '../policy/severity'
import { type Api, describeFailure } from './client'
import { readMarker } from './comment-state'
import { type Comment, Conversation } from './conversation'
import { fetchPull, type Pull, type Target } from './event'
import { isBot, isSameLogin, People } from './people'
import { MOST_LOOKUPS, type RelatedPulls } from './related-pulls'
import { warn } from './runner'

/** The approvals in some comments, and the answers to those whose authors have no say. */
interface Reading {
  approvals: Approval[]
  answers: string[]
}

export function lacksAccess(login: string): string {
  return `The approval from ${code(login)} does not count: it takes write access to this repository.`
}

export function wasEdited(login: string): string {
  return `The approval from ${code(login)} does not count: somebody else has edited that comment.`
}

/** With a personal token planward writes as a person, and its own comment shows commands too. */
export function mayHoldCommands(comment: Comment): boolean {
  return /\/planward/i.test(comment.body ?? '') && !isBot(comment) && !readMarker(comment.body)
}

export class ApprovalReader {
  /** To approvals on this pull request that never reach the policy. */
  answers: string[] = []
  /** Some approvals could not be read, so the verdict may be stricter than it should be. */
  hasFailed = false
  private readonly earlier = new Map<number, Promise<Approval[]>>()

  constructor(
    private readonly api: Api,
    private readonly target: Target,
    private readonly related: RelatedPulls,
    private readonly conversation: Conversation | undefined,
    private readonly people = new People(api),
  ) {}

  /** `teams` are those that the policy names. */
  async given(comments: Comment[], pull: () => Promise<Pull>, teams: string[]): Promise<Reading> {
    const reading: Reading = { approvals: [], answers: [] }
    const candidates = comments.filter(mayHoldCommands)
    if (candidates.length === 0) return reading
    const { approvedWords, commandsIn } = await import('./comment-commands')
    const approving = candidates.filter(({ body }) => approvedWords(body).length > 0)
    const logins = unique(approving.map(({ user }) => user?.login)).slice(-MOST_LOOKUPS)
    const tampered = await this.people.editedByOthers(approving)
    for (const comment of approving.filter(({ user }) => logins.includes(user?.login))) {
      const by = comment.user?.login ?? ''
      if (!(await this.people.canWrite(by))) reading.answers.push(lacksAccess(by))
      else if (tampered.has(comment)) reading.answers.push(wasEdited(by))
      else {
        const { author, head } = await pull()
        const places = await this.people.placesIn(teams, by)
        const approver = { by, isAuthor: isSameLogin(by, author), teams: places }
        for (const command of commandsIn(comment.body).filter((one) => 'words' in one)) {
          const { verb, words, reason } = command
          const skipsAt = verb === 'skip' ? head : undefined
          reading.approvals.push(...words.map((word) => ({ ...approver, word, reason, skipsAt })))
        }
      }
    }
    return reading
  }

  private async onPull(
    conversation: Conversation,
    pull: () => Promise<Pull>,
    teams: string[],
  ): Promise<Reading> {
    const lists = await Promise.all([conversation.comments(true), conversation.standingReviews()])
    return this.given(lists.flat(), pull, teams)
  }

  private onOtherPull(number: number, teams: string[]): Promise<Approval[]> {
    return this.earlier.getOrInsertComputed(number, async () => {
      const pull = once(() => fetchPull(this.api, number))
      const { approvals } = await this.onPull(new Conversation(this.api, number), pull, teams)
      return approvals.map((approval) => ({ ...approval, isInherited: true }))
    })
  }

  /** The pull requests that this very plan is made of. Their approvals count for all of it. */
  private readonly pullsAtHand = once(async (): Promise<number[]> => {
    const { target, related } = this
    if (target.kind === 'queue') return related.ofQueue(target)
    return target.kind === 'push' ? (await related.ofPush(target)).map(({ number }) => number) : []
  })

  private async inherited(open: Finding[], teams: string[]): Promise<Approval[]> {
    const isAllow = ({ skipsAt }: Approval): boolean => skipsAt === undefined
    const approvals: Approval[] = []
    for (const [place, number] of (await this.pullsAtHand()).entries()) {
      const given = await this.onOtherPull(number, teams)
      // A skip lets its own entry of the queue be merged: no later one, and no plan be applied.
      const isOwnEntry = this.target.kind === 'queue' && place === 0
      approvals.push(...(isOwnEntry ? given : given.filter(isAllow)))
    }
    for (const commit of unique(open.flatMap(commitsOf)).slice(0, MOST_LOOKUPS)) {
      for (const { number } of await this.related.thatMerged(commit)) {
        const given = (await this.onOtherPull(number, teams)).filter(isAllow)
        approvals.push(...given.map((approval) => ({ ...approval, commits: [commit] })))
      }
    }
    return approvals
  }

  private async own(teams: string[]): Promise<Reading> {
    const { target, conversation } = this
    if (!conversation || target.kind !== 'pull') return { approvals: [], answers: [] }
    const reading = await this.onPull(conversation, async () => target.pull, teams)
    // A team that cannot be read locks everyone out, which is best known before anyone tries.
    for (const team of reading.approvals.length === 0 ? teams : []) {
      if (!(await this.people.canRead(team)))
        reading.answers.push(String(capitalised(unreadableTeam(team))))
    }
    return reading
  }

  /** Each stack asks before it plans again, and they share one reading. */
  private early: Promise<Reading> | undefined

  /** Approvals that cannot be read do not count, which errs on the safe side. */
  async read(unapproved: Report, isFinal: boolean): Promise<Approval[]> {
    const open = allFindings(unapproved).filter((finding) => finding.severity !== 'notice')
    if (open.length === 0 && unapproved.verdict === 'pass') return []
    const teams = teamsIn(unapproved.grounds?.policy ?? {})
    const problems: string[] = []
    const noted = (error: unknown): undefined => {
      problems.push(describeFailure(error, 'read the approvals', 'pull-requests: read'))
    }
    const inherited = await this.inherited(open, teams).catch(noted)
    const own = await (isFinal ? this.own(teams) : (this.early ??= this.own(teams))).catch(noted)
    if (isFinal) {
      unique(problems).forEach(warn)
      this.hasFailed = problems.length > 0
      this.answers = unique([...(own?.answers ?? []), ...problems])
    }
    return [...(inherited ?? []), ...(own?.approvals ?? [])]
  }
}
