// What GitHub says about the people behind a comment: their access, their teams, and who edited it.
import type { Membership } from '../policy/approvers'
import { type Api, ignoreGone, isDenied } from './client'
import type { Comment } from './conversation'
import { statusOf } from './transport'

/** GraphQL takes this many ids at once. */
const MOST_NODES = 100
const EDITS = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on Comment {
  id editor { login } userContentEdits(first: 100) { totalCount nodes { editor { login } } } } } }`

type Editor = { login: string } | null

interface Edits {
  id: string
  editor: Editor
  userContentEdits: { totalCount: number; nodes: { editor: Editor }[] } | null
}

export function isBot({ user }: Pick<Comment, 'user'>): boolean {
  return !user || user.type === 'Bot' || user.login.endsWith('[bot]')
}

/** Logins ignore case, and GraphQL leaves the `[bot]` off an App's. */
export function isSameLogin(a: string | undefined, b: string | undefined): boolean {
  const plain = (login: string): string => login.toLowerCase().replace(/\[bot\]$/, '')
  return a !== undefined && b !== undefined && plain(a) === plain(b)
}

function isOwnWork({ editor, userContentEdits }: Edits, login: string | undefined): boolean {
  const { totalCount = 0, nodes = [] } = userContentEdits ?? {}
  const editors = [...(editor ? [editor] : []), ...nodes.map((edit) => edit.editor)]
  return totalCount <= nodes.length && editors.every((one) => isSameLogin(one?.login, login))
}

/** Asks GitHub each question once in a run. */
export class People {
  private readonly access = new Map<string, Promise<boolean>>()
  private readonly readableTeams = new Map<string, Promise<boolean>>()
  private readonly memberships = new Map<string, Promise<Membership>>()

  constructor(private readonly api: Api) {}

  canWrite(username: string): Promise<boolean> {
    const { octokit, repo } = this.api
    return this.access.getOrInsertComputed(username, async () => {
      const answer = await octokit.rest.repos
        .getCollaboratorPermissionLevel({ ...repo, username })
        .catch(ignoreGone)
      return ['admin', 'write'].includes(answer?.data.permission ?? 'none')
    })
  }

  /** The workflow's own token can read no team, whatever its permissions. */
  canRead(team: string): Promise<boolean> {
    const [org = '', team_slug = ''] = team.split('/')
    return this.readableTeams.getOrInsertComputed(team, () =>
      this.api.octokit.rest.teams.getByName({ org, team_slug }).then(
        () => true,
        (error: unknown) => !isDenied(error) && Boolean(ignoreGone(error)),
      ),
    )
  }

  /** Members of a child team count, and someone who is only invited does not. */
  private async askMembership(team: string, username: string): Promise<Membership> {
    const [org = '', team_slug = ''] = team.split('/')
    const { teams } = this.api.octokit.rest
    try {
      const { data } = await teams.getMembershipForUserInOrg({ org, team_slug, username })
      return data.state === 'active' ? 'member' : 'outside'
    } catch (error) {
      if (isDenied(error)) return 'unreadable'
      if (statusOf(error) !== 404) throw error
      // GitHub gives the same answer for a team that the token cannot see.
      return (await this.canRead(team)) ? 'outside' : 'unreadable'
    }
  }

  async placesIn(teams: string[], login: string): Promise<Record<string, Membership>> {
    const placeIn = async (team: string): Promise<[string, Membership]> => {
      const ask = (): Promise<Membership> => this.askMembership(team, login)
      return [team, await this.memberships.getOrInsertComputed(`${team} ${login}`, ask)]
    }
    return Object.fromEntries(await Promise.all(teams.map(placeIn)))
  }

  /** Anyone with write access can edit anybody's comment, and only GraphQL tells who did. */
  async editedByOthers(comments: Comment[]): Promise<Set<Comment>> {
    // A review does not say whether it was edited at all.
    const suspects = comments.filter((one) => one.isReview || one.updated_at !== one.created_at)
    const tampered = new Set<Comment>()
    for (let at = 0; at < suspects.length; at += MOST_NODES) {
      const batch = suspects.slice(at, at + MOST_NODES)
      const { nodes } = await this.api.octokit.graphql<{ nodes: (Edits | null)[] }>(EDITS, {
        ids: batch.map((comment) => comment.node_id),
      })
      for (const comment of batch) {
        const edits = nodes.find((node) => node?.id === comment.node_id)
        const isClean = edits ? isOwnWork(edits, comment.user?.login) : comment.isReview
        if (!isClean) tampered.add(comment)
      }
    }
    return tampered
  }
}
