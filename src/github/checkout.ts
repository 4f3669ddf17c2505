// Makes the working tree the code under review, and refuses to go on without what a review needs.
import fs from 'node:fs'
import { context } from '@actions/github'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import type { Options } from '../config/options'
import { Repository, trustCheckout } from '../git/repository'
import { type Revisions, revisionsOf, withoutRepository } from '../git/revisions'
import { GitError, type Setting } from '../git/run'
import { isGlob } from '../stacks/patterns'
import { baseOf, type Code, codeOf, HISTORY } from './commits'
import type { Pull, Target } from './event'

const NOT_CHECKED_OUT =
  'There is no git repository here, so what the change deletes cannot be seen. Run `actions/checkout` first. In a container, install git before that step, or it only unpacks an archive.'

/** The code under review. Disposing of it puts back what was checked out before. */
export interface Checkout extends Disposable {
  revisions: Revisions
  /** The commit on GitHub that links to lines lead to. */
  linkedCommit: string | undefined
  /** The base may be older than the pull request's base branch, so its policy is not to be used. */
  mayBeBehind: boolean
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

/**
 * Only the base commit shows that a change deletes a stack or edits a file that nothing plans. A
 * workflow that names its plans or its folders one by one has taken that choice on itself.
 */
function needsBase(target: Target, options: Options): boolean {
  const folders = options['working-directory']
  const namesFolders = folders.length > 0 && !folders.some(isGlob)
  return target.kind !== 'other' && options['plan-file'].length === 0 && !namesFolders
}

function notFetched({ reason }: GitError): ReviewError {
  return new ReviewError(
    `The base commit could not be fetched: ${code(reason)}. Give the job \`contents: read\`, and run it again.`,
  )
}

function findCode(
  repository: Repository,
  checkedOut: string,
  target: Target,
  options: Options,
): Code {
  try {
    return codeOf(repository, checkedOut, target)
  } catch (error) {
    if (!(error instanceof GitError)) throw error
    // A saved plan was made from what is checked out, whatever GitHub has merged since.
    if (options['plan-file'].length > 0 && context.eventName === 'pull_request')
      return { commit: checkedOut }
    throw notFetched(error)
  }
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
    throw notFetched(error)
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
  return {
    revisions,
    linkedCommit: undefined,
    mayBeBehind: false,
    [Symbol.dispose]: () => undefined,
  }
}

export function checkOut(target: Target, options: Options): Checkout {
  const repository = findRepository(options)
  if (!repository?.head) return withoutGit(target, options)
  if (options['github-token']) repository.remoteSettings = credentials(options['github-token'])
  const {
    commit: head,
    isLocal,
    isCurrent,
  } = findCode(repository, repository.head, target, options)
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
  const mayBeBehind = target.kind === 'pull' && !isCurrent && base !== target.pull.baseCommit
  return { revisions, linkedCommit, mayBeBehind, [Symbol.dispose]: () => kept.dispose() }
}
