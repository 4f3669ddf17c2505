// Makes the working tree the code under review, and finds its base.
import fs from 'node:fs'
import { context } from '@actions/github'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import type { Options } from '../config/options'
import { Repository, trustCheckout } from '../git/repository'
import { type Revisions, revisionsOf, withoutRepository } from '../git/revisions'
import { GitError, type Setting } from '../git/run'
import { defaultBranch, type Pull, type Target } from './event'

/** How many commits are fetched to find a merge base or a recent change. */
const HISTORY = 200
const NOT_CHECKED_OUT =
  'There is no git repository here, so what the change deletes cannot be seen. Run `actions/checkout` first. In a container, install git before that step, or it only unpacks an archive.'

/** The code under review. Disposing of it puts back what was checked out before. */
export interface Checkout extends Disposable {
  revisions: Revisions
  /** The commit on GitHub that links to lines lead to. */
  linkedCommit: string | undefined
}

/** The commit to plan. `isLocal` means that it was made here, and GitHub does not have it. */
interface Code {
  commit: string
  isLocal?: boolean
}

/** The token goes to git alone. The empty value drops a header that the checkout has stored. */
function credentials(token: string): Setting[] {
  const name = `http.${context.serverUrl}/.extraheader`
  const login = Buffer.from(`x-access-token:${token}`).toString('base64')
  return [
    [name, ''],
    [name, `AUTHORIZATION: basic ${login}`],
  ]
}

/** A container job runs as another user than the one who owns the workspace, which git distrusts. */
function findRepository(options: Options): Repository | undefined {
  // `actions/checkout` may have been given a path.
  const path = options['working-directory'][0]?.split('/')[0]
  for (const folder of path && fs.existsSync(path) ? ['.', path] : ['.']) {
    trustCheckout(folder)
    const repository = Repository.find(folder)
    if (repository) return repository
  }
  return undefined
}

/** Whether an earlier step of this job has checked the pull request's code out. */
export function isCheckedOut(pull: Pull, options: Options): boolean {
  const repository = findRepository(options)
  if (!repository?.head) return false
  const { head } = repository
  const merged = repository.parentsOf(head)[1]
  return head === pull.head || merged === pull.head || (head === context.sha && Boolean(merged))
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
  return commit ? { commit, isLocal: true } : undefined
}

/** GitHub's test merge where that is current, unless the workflow has checked out something else. */
function codeOfPull(repository: Repository, checkedOut: string, pull: Pull): Code {
  const isCurrentMerge = (commit: string): boolean => {
    const [parent = '', merged] = repository.parentsOf(commit)
    return merged === pull.head && isOnBaseBranch(repository, parent, pull)
  }
  if (checkedOut === pull.head || isCurrentMerge(checkedOut)) return { commit: checkedOut }
  // An earlier step may have committed generated files on top of the change.
  const isOwnWork =
    checkedOut !== context.sha &&
    repository.parentsOf(checkedOut)[1] !== pull.head &&
    repository.mergeBase(pull.head, checkedOut) === pull.head
  if (isOwnWork) return { commit: checkedOut, isLocal: true }
  const merge = repository.fetch(`refs/pull/${pull.number}/merge`, 2)
  const found = merge && isCurrentMerge(merge) ? { commit: merge } : mergeHere(repository, pull)
  if (found) return found
  throw new ReviewError(
    `The pull request cannot be merged into ${code(pull.baseBranch)}, so there is nothing to plan. Resolve its conflicts.`,
  )
}

function codeOf(repository: Repository, checkedOut: string, target: Target): Code {
  if (target.kind === 'pull') return codeOfPull(repository, checkedOut, target.pull)
  if (target.kind !== 'queue' || checkedOut === target.commit) return { commit: checkedOut }
  if (obtain(repository, target.commit)) return { commit: target.commit }
  throw new ReviewError('This entry has left the merge queue, so there is nothing to plan.')
}

function baseOf(repository: Repository, target: Target, head: string): string | undefined {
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

/**
 * Only the base commit shows that a change deletes a stack or edits a file that nothing plans. A
 * workflow that names its plans or its folders one by one has taken that choice on itself.
 */
function needsBase(target: Target, options: Options): boolean {
  const folders = options['working-directory']
  const namesFolders = folders.length > 0 && !folders.some((folder) => /[*?{[]/.test(folder))
  return target.kind !== 'other' && options['plan-file'].length === 0 && !namesFolders
}

function findBase(
  repository: Repository,
  target: Target,
  head: string,
  options: Options,
): string | undefined {
  const isNeeded = needsBase(target, options)
  try {
    const base = baseOf(repository, target, head)
    // The first commit of all has no base, and deletes nothing.
    if (base || !isNeeded || repository.parentsOf(head).length === 0) return base
  } catch (error) {
    if (!(error instanceof GitError)) throw error
    if (!isNeeded) return undefined
    throw new ReviewError(
      `The base commit could not be fetched: ${code(error.reason)}. Give the job \`contents: read\`, and run it again.`,
    )
  }
  throw new ReviewError(
    `The base commit could not be fetched, or the branch left it more than ${HISTORY} commits ago. Check out with \`fetch-depth: 0\`.`,
  )
}

/** The base branch as it is now, with its history. That only ever explains a destroy. */
function currentTip(repository: Repository, target: Target, base?: string): string | undefined {
  try {
    const branch = target.kind === 'pull' && target.pull.baseBranch
    const tip = branch ? repository.fetch(`refs/heads/${branch}`, HISTORY) : undefined
    if (base && tip !== base) repository.fetch(base, HISTORY)
    return tip
  } catch (error) {
    if (error instanceof GitError) return undefined
    throw error
  }
}

function withoutGit(target: Target, options: Options): Checkout {
  // Under any other event, the files that are here need not be the pull request's.
  const isOtherCode = target.kind === 'pull' && context.eventName !== 'pull_request'
  if (needsBase(target, options) || (isOtherCode && options['plan-file'].length === 0))
    throw new ReviewError(NOT_CHECKED_OUT)
  const revisions = withoutRepository('.', target.commit)
  return { revisions, linkedCommit: undefined, [Symbol.dispose]: () => undefined }
}

export function checkOut(target: Target, options: Options): Checkout {
  const repository = findRepository(options)
  if (!repository?.head) return withoutGit(target, options)
  if (options['github-token']) repository.remoteSettings = credentials(options['github-token'])
  const { commit: head, isLocal } = codeOf(repository, repository.head, target)
  const base = findBase(repository, target, head, options)
  using restoring = new DisposableStack()
  if (head !== repository.head) restoring.defer(repository.switchTo(head))
  const revisions = revisionsOf(repository, {
    commit: target.commit ?? head,
    base,
    noBase: 'it could not be fetched',
    tip: () => currentTip(repository, target, base),
  })
  const kept = restoring.move()
  const linkedCommit = isLocal ? target.commit : head
  return { revisions, linkedCommit, [Symbol.dispose]: () => kept.dispose() }
}
