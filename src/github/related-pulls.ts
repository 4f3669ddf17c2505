// The other pull requests that a run has to do with: those in a merge queue's entry, those that a
// push merged, and those that brought a commit to the base branch.
import { context } from '@actions/github'
import { unique } from '../common/collections'
import type { Repository } from '../git/repository'
import type { Api } from './client'
import type { Target } from './event'

/** Keeps a flood of comments, or a large push, from using up the API's allowance. */
export const MOST_LOOKUPS = 50

/** A pull request that was merged, and the branch that it went into. */
export interface MergedPull {
  number: number
  branch: string
  head: string
}

export class RelatedPulls {
  private readonly byCommit = new Map<string, Promise<MergedPull[]>>()
  private pushed: string[] | undefined

  constructor(
    private readonly api: Api,
    private readonly repository: Repository | undefined,
  ) {}

  thatMerged(commit: string): Promise<MergedPull[]> {
    const { octokit, repo } = this.api
    return this.byCommit.getOrInsertComputed(commit, async () => {
      const query = { ...repo, commit_sha: commit }
      const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit(query)
      return data
        .filter((pull) => pull.merged_at)
        .map(({ number, base, head }) => ({ number, branch: base.ref, head: head.sha }))
    })
  }

  private commitsSince(before: string | undefined): string[] {
    const { repository } = this
    const head = repository?.head
    if (!head) return [context.sha]
    if (!before || repository.parentsOf(head)[0] === before) return [head]
    repository.fetch(head, MOST_LOOKUPS)
    // After a forced push, `before` may be gone.
    if (!repository.resolve(before)) return [head]
    return unique([head, ...repository.log(`${before}..${head}`, MOST_LOOKUPS).map(({ id }) => id)])
  }

  async ofPush({ before }: Target & { kind: 'push' }): Promise<MergedPull[]> {
    this.pushed ??= this.commitsSince(before)
    const pulls = (await Promise.all(this.pushed.map((commit) => this.thatMerged(commit)))).flat()
    return [...new Map(pulls.map((pull) => [pull.number, pull])).values()]
  }

  /** This entry and those ahead. Each one's branch is named after its pull request and its base. */
  ofQueue({ baseBranch, ref: own }: Target & { kind: 'queue' }): number[] {
    const branches = this.repository?.remoteBranches(`gh-readonly-queue/${baseBranch}/*`)
    const numbers: number[] = []
    let ref: string | undefined = own
    while (ref && numbers.length < MOST_LOOKUPS) {
      const [, number, builtOn = '']: (string | undefined)[] = /\/pr-(\d+)-(\w+)$/.exec(ref) ?? []
      if (number) numbers.push(Number(number))
      ref = branches?.get(builtOn)
    }
    return numbers
  }
}
