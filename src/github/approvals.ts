// Reads approvals live, so that nothing needs storing.
import { once, unique } from '../common/collections'
import { code } from '../common/prose'
import type { Repository } from '../git/repository'
import type { Approval } from '../policy/approvals'
import { allFindings, type Report } from '../policy/report'
import { commitsOf } from '../policy/severity'
import { type Api, describeFailure, statusOf } from './client'
import { approvedWords } from './comment-commands'
import { readMarker } from './comment-state'
import { type Comment, Conversation } from './conversation'
import { fetchPull, type Target } from './event'
import { warn } from './runner'

/** Keeps a flood of comments, or a large push, from using up the API's allowance. */
const MOST_LOOKUPS = 50
const EDITS = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on IssueComment {
  id editor { login } userContentEdits(first: 100) { totalCount nodes { editor { login } } } } } }`

interface Edited {
  id: string
  editor: { login: string } | null
  userContentEdits: { totalCount: number; nodes: { editor: { login: string } | null }[] }
}

export function isBot({ user }: Pick<Comment, 'user'>): boolean {
  return !user || user.type === 'Bot' || user.login.endsWith('[bot]')
}

export async function canWrite({ octokit, repo }: Api, username: string): Promise<boolean> {
  try {
    return ['admin', 'write'].includes(
      (await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })).data
        .permission,
    )
  } catch (error) {
    if (statusOf(error) === 404) return false
    throw error
  }
}

export function lacksAccess(login: string): string {
  return `The approval from ${code(login)} does not count: it takes write access to this repository.`
}

/** Anyone with write access can edit anybody's comment, and only GraphQL tells who did. */
async function editedByOthers({ octokit }: Api, comments: Comment[]): Promise<Set<Comment>> {
  const edited = comments.filter((comment) => comment.updated_at !== comment.created_at)
  if (edited.length === 0) return new Set()
  const { nodes } = await octokit.graphql<{ nodes: (Edited | null)[] }>(EDITS, {
    ids: edited.slice(-100).map((comment) => comment.node_id),
  })
  const isOwnWork = (comment: Comment): boolean => {
    const { editor, userContentEdits: edits } =
      nodes.find((node) => node?.id === comment.node_id) ?? {}
    const editors = [
      ...(editor ? [editor] : []),
      ...(edits?.nodes.map((edit) => edit.editor) ?? []),
    ]
    return (
      edits !== undefined &&
      edits.totalCount <= edits.nodes.length &&
      editors.every((one) => one?.login === comment.user?.login)
    )
  }
  return new Set(edited.filter((comment) => !isOwnWork(comment)))
}

export class ApprovalReader {
  /** To approvals on this pull request that do not count. */
  answers: string[] = []
  private readonly access = new Map<string, Promise<boolean>>()
  private readonly earlier = new Map<number, Promise<Approval[]>>()
  private readonly pullsOfCommit = new Map<string, Promise<number[]>>()

  constructor(
    private readonly api: Api,
    private readonly target: Target,
    private readonly repository: Repository | undefined,
    private readonly conversation: Conversation | undefined,
  ) {}

  private async given(
    comments: Comment[],
    author: () => Promise<string | undefined>,
  ): Promise<{ approvals: Approval[]; answers: string[] }> {
    const commands = comments.filter(
      (comment) =>
        !isBot(comment) && !readMarker(comment.body) && approvedWords(comment.body).length > 0,
    )
    const tampered = await editedByOthers(this.api, commands)
    const found = { approvals: [] as Approval[], answers: [] as string[] }
    for (const comment of commands.toReversed()) {
      const by = comment.user?.login ?? ''
      if (this.access.size >= MOST_LOOKUPS && !this.access.has(by)) continue
      if (!(await this.access.getOrInsertComputed(by, () => canWrite(this.api, by))))
        found.answers.push(lacksAccess(by))
      else if (tampered.has(comment))
        found.answers.push(
          `The approval from ${code(by)} does not count: somebody else has edited that comment.`,
        )
      else {
        const isAuthor = by.toLowerCase() === (await author())?.toLowerCase()
        found.approvals.push(...approvedWords(comment.body).map((word) => ({ word, by, isAuthor })))
      }
    }
    return found
  }

  private onOtherPull(number: number): Promise<Approval[]> {
    return this.earlier.getOrInsertComputed(number, async () => {
      const author = once(async () => (await fetchPull(this.api, number)).author)
      const { approvals } = await this.given(
        await new Conversation(this.api, number).comments(),
        author,
      )
      return approvals.map((approval) => ({ ...approval, isInherited: true }))
    })
  }

  private mergedBy(commit: string): Promise<number[]> {
    const { octokit, repo } = this.api
    return this.pullsOfCommit.getOrInsertComputed(commit, async () => {
      const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({
        ...repo,
        commit_sha: commit,
      })
      return data.filter((pull) => pull.merged_at).map((pull) => pull.number)
    })
  }

  /** The pull requests whose approvals count for everything: this entry of the queue and those ahead, or those that the push merged. */
  private readonly pullsAtHand = once(async (): Promise<number[]> => {
    const { target, repository } = this
    if (target.kind === 'push' && repository?.head) {
      repository.fetch(repository.head, MOST_LOOKUPS)
      const commits = target.before
        ? repository.log(`${target.before}..${repository.head}`, MOST_LOOKUPS).map(({ id }) => id)
        : []
      return (
        await Promise.all(
          unique([repository.head, ...commits]).map((commit) => this.mergedBy(commit)),
        )
      ).flat()
    }
    if (target.kind === 'push') return this.mergedBy(process.env.GITHUB_SHA ?? '')
    if (target.kind !== 'queue') return []
    // Each entry's branch is named after its pull request and the commit that it was built on.
    const branches =
      repository?.remoteBranches(`gh-readonly-queue/${target.baseBranch}/*`) ??
      new Map<string, string>()
    const numbers: number[] = []
    for (let ref: string | undefined = target.ref; ref && numbers.length < MOST_LOOKUPS;) {
      const [, number, builtOn = '']: (string | undefined)[] = /\/pr-(\d+)-(\w+)$/.exec(ref) ?? []
      if (number) numbers.push(Number(number))
      ref = branches.get(builtOn)
    }
    return numbers
  })

  private async inherited(draft: Report): Promise<Approval[]> {
    const open = allFindings(draft).filter((finding) => finding.severity !== 'notice')
    if (open.length === 0) return []
    const atHand = unique(await this.pullsAtHand())
    const commitsOfPull = new Map<number, string[]>()
    for (const commit of unique(open.flatMap(commitsOf)).slice(0, MOST_LOOKUPS)) {
      for (const number of await this.mergedBy(commit))
        commitsOfPull.getOrInsert(number, []).push(commit)
    }
    const approvals: Approval[] = []
    for (const number of unique([...atHand, ...commitsOfPull.keys()])) {
      const commits = atHand.includes(number) ? undefined : commitsOfPull.get(number)
      approvals.push(
        ...(await this.onOtherPull(number)).map((approval) => ({ ...approval, commits })),
      )
    }
    return approvals
  }

  /** Approvals that cannot be read do not count, which errs on the safe side. */
  async read(draft: Report, isFinal: boolean): Promise<Approval[]> {
    const { target, conversation } = this
    const orNone = (reading: Promise<Approval[]>): Promise<Approval[]> =>
      reading.catch((error: unknown) => {
        if (isFinal) warn(describeFailure(error, 'read the approvals', 'pull-requests: read'))
        return []
      })
    const own = async (): Promise<Approval[]> => {
      if (!conversation || target.kind !== 'pull') return []
      const { approvals, answers } = await this.given(
        await conversation.comments(isFinal),
        async () => target.pull.author,
      )
      this.answers = unique(answers)
      return approvals
    }
    const inherited = await orNone(this.inherited(draft))
    return [...inherited, ...(await orNone(own()))]
  }
}
