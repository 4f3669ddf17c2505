// A pull request's comments and reviews, and planward's one comment among them.
import { setTimeout as sleep } from 'node:timers/promises'
import { once } from '../common/collections'
import { type Api, ignoreGone, isUncertain, ONCE } from './client'
import { readMarker } from './comment-state'

/** A comment on a pull request, or the body of a review. */
export interface Comment {
  id: number
  node_id: string
  body?: string | null
  user: { login: string; type?: string } | null
  created_at?: string
  updated_at?: string
  isReview?: boolean
}

const MOST_ATTEMPTS = 4
const FIRST_PAUSE_MS = 250

/** A pending review is a draft, and a dismissed one is taken back. Events spell these in lower case. */
export function isStanding({ state }: { state?: string }): boolean {
  return !/^(?:pending|dismissed)$/i.test(state ?? '')
}

export class Conversation {
  private listed: Promise<Comment[]> | undefined

  /** GraphQL answers this for every kind of token, where `GET /user` refuses the workflow's. */
  private readonly viewer = once(async () => {
    type Answer = { viewer: { login: string } }
    const { viewer } = await this.api.octokit.graphql<Answer>('query { viewer { login } }')
    return viewer.login.toLowerCase()
  })

  constructor(
    readonly api: Api,
    readonly number: number,
  ) {}

  comments(afresh = false): Promise<Comment[]> {
    const { octokit, repo } = this.api
    if (afresh) this.listed = undefined
    this.listed ??= octokit.paginate(octokit.rest.issues.listComments, {
      ...repo,
      issue_number: this.number,
      per_page: 100,
    })
    // A failure is not kept, so that the next caller tries again.
    this.listed.catch(() => (this.listed = undefined))
    return this.listed
  }

  async standingReviews(): Promise<Comment[]> {
    const { octokit, repo } = this.api
    const query = { ...repo, pull_number: this.number, per_page: 100 }
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, query)
    return reviews.filter(isStanding).map((review) => ({ ...review, isReview: true }))
  }

  /** Anyone can paste a marker, so the author has to fit too. */
  async writtenByUs<T extends Pick<Comment, 'user'>>(candidates: T[]): Promise<T[]> {
    if (candidates.length === 0) return []
    const login = await this.viewer()
    return candidates.filter(({ user }) =>
      [login, `${login}[bot]`].includes(user?.login.toLowerCase() ?? ''),
    )
  }

  /** planward's comments, whatever their `id`, the oldest first. */
  async allOwn(afresh = false): Promise<Comment[]> {
    return this.writtenByUs((await this.comments(afresh)).filter(({ body }) => readMarker(body)))
  }

  async own(id: string | undefined, afresh = false): Promise<Comment[]> {
    const all = await this.allOwn(afresh)
    return all.filter(({ body }) => readMarker(body)?.id?.toLowerCase() === id?.toLowerCase())
  }

  /** False if somebody has deleted the comment. */
  async edit(comment: Comment, body: string): Promise<boolean> {
    const { octokit, repo } = this.api
    if (comment.body === body) return true
    const edit = octokit.rest.issues.updateComment({ ...repo, comment_id: comment.id, body })
    return (await edit.catch(ignoreGone)) !== undefined
  }

  async create(body: string): Promise<void> {
    const { octokit, repo } = this.api
    await octokit.rest.issues.createComment({ ...repo, issue_number: this.number, body, ...ONCE })
  }

  /** False where there is no comment to update. */
  private async update(id: string | undefined, body: string, afresh: boolean): Promise<boolean> {
    const { octokit, repo } = this.api
    const [first, ...duplicates] = await this.own(id, afresh)
    if (!first || !(await this.edit(first, body))) return false
    for (const { id: comment_id } of duplicates)
      await octokit.rest.issues.deleteComment({ ...repo, comment_id }).catch(ignoreGone)
    return true
  }

  /** Leaves exactly one comment, also after a write that only seemed to fail. */
  async post(id: string | undefined, body: string): Promise<void> {
    for (let attempt = 0; !(await this.update(id, body, attempt > 0)); attempt++) {
      try {
        await this.create(body)
      } catch (error) {
        if (!isUncertain(error) || attempt + 1 >= MOST_ATTEMPTS) throw error
        await sleep(FIRST_PAUSE_MS * 4 ** attempt)
        continue
      }
      // Another run may have created one at the same moment.
      await this.update(id, body, true)
      return
    }
  }
}
