// Which commit an event asks to have planned, and which one that is compared with. A runner's
// checkout holds one commit, so the others are fetched as they are needed.
import { context } from '@actions/github'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import type { Repository } from '../git/repository'
import { defaultBranch, type Pull, type Target } from './event'

/** How many commits are fetched to find a merge base or a recent change. */
export const HISTORY = 200

/** The commit to plan. */
export interface Code {
  commit: string
  /** It was made on this runner, so GitHub cannot show it. */
  isLocal?: boolean
  /** It is a merge with the pull request's present base branch. */
  isCurrent?: boolean
}

function obtain(repository: Repository, commit: string | undefined): string | undefined {
  return commit && (repository.resolve(commit) ?? repository.fetch(commit, 1))
}

function tipOf(repository: Repository, branch: string): string {
  const tip = repository.fetch(`refs/heads/${branch}`, HISTORY)
  if (tip) return tip
  throw new ReviewError(`The base branch ${code(branch)} does not exist any more.`)
}

/** Where `commit` left the branch whose newest commit is `tip`. */
function forkPoint(repository: Repository, tip: string, commit: string): string | undefined {
  const known = repository.mergeBase(tip, commit)
  if (known) return known
  repository.fetch(commit, HISTORY)
  return repository.mergeBase(tip, commit)
}

/** Whether a test merge onto `parent` is one with the pull request's present base branch. */
function isOnBaseBranch(repository: Repository, parent: string, pull: Pull): boolean {
  if (parent === pull.baseCommit && !pull.isRetargeted) return true
  const tip = tipOf(repository, pull.baseBranch)
  if (parent === tip || pull.isRetargeted) return parent === tip
  // The branch has moved on, which is fine. The old base of a retargeted change is not in between.
  const isBefore = (older: string, newer: string): boolean =>
    repository.mergeBase(older, newer) === older
  return isBefore(pull.baseCommit, parent) && isBefore(parent, tip)
}

/** Makes the test merge that GitHub has not made yet. Undefined where the two conflict. */
function mergeHere(repository: Repository, pull: Pull): Code | undefined {
  const tip = tipOf(repository, pull.baseBranch)
  const head = repository.fetch(pull.head, HISTORY)
  const commit = head && repository.mergeCommit(tip, head)
  return commit ? { commit, isLocal: true, isCurrent: true } : undefined
}

/** GitHub's test merge where that is current, unless the workflow has checked out something else. */
function codeOfPull(repository: Repository, checkedOut: string, pull: Pull): Code {
  const isCurrentMerge = (commit: string): boolean => {
    const [parent = '', merged] = repository.parentsOf(commit)
    return merged === pull.head && isOnBaseBranch(repository, parent, pull)
  }
  if (checkedOut === pull.head) return { commit: checkedOut }
  if (isCurrentMerge(checkedOut)) return { commit: checkedOut, isCurrent: true }
  // An earlier step may have committed generated files on top of the change.
  const isOwnWork =
    checkedOut !== context.sha &&
    repository.parentsOf(checkedOut)[1] !== pull.head &&
    repository.mergeBase(pull.head, checkedOut) === pull.head
  if (isOwnWork) return { commit: checkedOut, isLocal: true }
  const merge = repository.fetch(`refs/pull/${pull.number}/merge`, 2)
  if (merge && isCurrentMerge(merge)) return { commit: merge, isCurrent: true }
  const found = mergeHere(repository, pull)
  if (found) return found
  throw new ReviewError(
    `The pull request cannot be merged into ${code(pull.baseBranch)}, so there is nothing to plan. Resolve its conflicts.`,
  )
}

export function codeOf(repository: Repository, checkedOut: string, target: Target): Code {
  if (target.kind === 'pull') return codeOfPull(repository, checkedOut, target.pull)
  if (target.kind !== 'queue' || checkedOut === target.commit) return { commit: checkedOut }
  if (obtain(repository, target.commit)) return { commit: target.commit }
  throw new ReviewError('This entry has left the merge queue, so there is nothing to plan.')
}

export function baseOf(repository: Repository, target: Target, head: string): string | undefined {
  const leaving = (branch: string): string | undefined =>
    forkPoint(repository, tipOf(repository, branch), head)
  switch (target.kind) {
    case 'pull': {
      const [parent, merged] = repository.parentsOf(head)
      if (merged === target.pull.head) return obtain(repository, parent)
      return leaving(target.pull.baseBranch)
    }
    case 'queue': {
      // The event's base is the entry ahead. A queue can merge a whole group on its last entry's
      // check, so the entries ahead are reviewed with this one, and by the real base's policy.
      const base = leaving(target.baseBranch)
      return base === head ? obtain(repository, target.base) : base
    }
    case 'push':
      return obtain(repository, target.before) ?? obtain(repository, repository.parentsOf(head)[0])
    case 'other':
      return context.ref === `refs/heads/${defaultBranch()}` ? head : leaving(defaultBranch())
  }
}
