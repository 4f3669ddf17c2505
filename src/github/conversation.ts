// A pull request's comments, and planward's one comment among them.
import { setTimeout as sleep } from 'node:timers/promises'
import { once } from '../common/collections'
import { type Api, isUncertain, ONCE, statusOf } from './client'
import { readMarker } from './comment-state'

export interface Comment {
  id: number
  node_id: string
  body?: string
  user: { login: string; type?: string } | null
  created_at: string
  updated_at: string
}

const MOST_ATTEMPTS = 4

export function ignoreGone(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error
  return undefined
}

export class Conversation {
  private listed: Promise<Comment[]> | undefined

  /** GraphQL answers this for every kind of token, where `GET /user` refuses the workflow's. */
  private readonly viewer = once(
    async () =>
      (await this.api.octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }'))
        .viewer.login,
  )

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

  /** Anyone can paste a marker, so the author has to fit too. */
  async writtenByUs<T extends Pick<Comment, 'user'>>(candidates: T[]): Promise<T[]> {
    const login = candidates.length > 0 ? (await this.viewer()).toLowerCase() : undefined
    return candidates.filter(({ user }) =>
      [login, `${login}[bot]`].includes(user?.login.toLowerCase() ?? ''),
    )
  }

  /** Oldest first. */
  async own(id: string | undefined, afresh = false): Promise<Comment[]> {
    const isMarked = ({ body }: Comment): boolean => {
      const marker = readMarker(body)
      return marker !== undefined && marker.id?.toLowerCase() === id?.toLowerCase()
    }
    return this.writtenByUs((await this.comments(afresh)).filter(isMarked))
  }

  /** False if somebody has deleted the comment. */
  async edit(comment: Comment, body: string): Promise<boolean> {
    const { octokit, repo } = this.api
    return (
      comment.body === body ||
      (await octokit.rest.issues
        .updateComment({ ...repo, comment_id: comment.id, body })
        .catch(ignoreGone)) !== undefined
    )
  }

  /** Leaves exactly one comment, also after a write that only seemed to fail and beside another run that posts at once. */
  async post(id: string | undefined, body: string): Promise<void> {
    const { octokit, repo } = this.api
    let isCreated = false
    for (let attempt = 1; ; attempt++) {
      const [first, ...duplicates] = await this.own(id, attempt > 1)
      if (first && (await this.edit(first, body))) {
        for (const duplicate of duplicates)
          await octokit.rest.issues
            .deleteComment({ ...repo, comment_id: duplicate.id })
            .catch(ignoreGone)
        return
      }
      // The list can lag behind a write.
      if (isCreated) return
      try {
        await octokit.rest.issues.createComment({
          ...repo,
          issue_number: this.number,
          body,
          ...ONCE,
        })
        isCreated = true
      } catch (error) {
        if (!isUncertain(error) || attempt >= MOST_ATTEMPTS) throw error
        await sleep(1000 * attempt)
      }
    }
  }
}
