// Makes the working tree the code under review, and finds its base.
import fs from 'node:fs'
import { context } from '@actions/github'
import { ReviewError } from '../common/errors'
import type { Options } from '../config/options'
import { Repository } from '../git/repository'
import { type Revisions, revisionsOf, withoutRepository } from '../git/revisions'
import { defaultBranch, type Pull, type Target } from './event'

/** How many commits are fetched to find a merge base or a recent change. */
const HISTORY = 200
const NOT_FETCHED = 'it could not be fetched'

export interface Checkout {
  revisions: Revisions
  /** Puts back what was checked out before. */
  restore(): void
}

/** The token goes to git alone, and only for the time of a fetch. The empty value drops a header that the checkout has stored. */
function credentials(token: string): Record<string, string> {
  const key = `http.${context.serverUrl}/.extraheader`
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`
  return {
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: key,
    GIT_CONFIG_VALUE_0: '',
    GIT_CONFIG_KEY_1: key,
    GIT_CONFIG_VALUE_1: header,
  }
}

function obtain(repository: Repository, commit: string | undefined): string | undefined {
  return commit && (repository.resolve(commit) ?? repository.fetch(commit, 1))
}

function forkPoint(repository: Repository, branch: string, commit: string): string | undefined {
  const tip =
    repository.fetch(`refs/heads/${branch}`, HISTORY) ??
    repository.resolve(`refs/remotes/origin/${branch}`)
  return (
    tip &&
    (repository.mergeBase(tip, commit) ??
      (repository.fetch(commit, HISTORY) && repository.mergeBase(tip, commit)))
  )
}

/** The commit to review, which is GitHub's test merge where there is a current one. */
function codeOf(repository: Repository, pull: Pull): string {
  const head = repository.head ?? ''
  // After a change of the base branch, the event's merge commit can still be the one with the old base.
  const isOutdated = context.payload.changes?.base !== undefined
  const holdsPull =
    head === pull.head ||
    repository.parentsOf(head).includes(pull.head) ||
    repository.mergeBase(pull.head, head) === pull.head
  if (
    holdsPull &&
    !isOutdated &&
    (context.payload.pull_request || head !== context.sha || head === pull.head)
  )
    return head
  const merge = repository.fetch(`refs/pull/${pull.number}/merge`, 2)
  const found =
    merge && repository.parentsOf(merge)[1] === pull.head
      ? merge
      : holdsPull
        ? head
        : obtain(repository, pull.head)
  if (!found)
    throw new ReviewError(
      "The pull request's code is not checked out and could not be fetched. Give the job `contents: read`, and run `actions/checkout` first.",
    )
  return found
}

function baseOf(repository: Repository, target: Target, head: string): string | undefined {
  const parents = repository.parentsOf(head)
  switch (target.kind) {
    case 'pull':
      return parents[1] === target.pull.head
        ? obtain(repository, parents[0])
        : forkPoint(repository, target.pull.baseBranch, head)
    case 'queue':
      return obtain(repository, target.base)
    case 'push':
      return obtain(repository, target.before) ?? obtain(repository, parents[0])
    case 'other':
      return context.ref === `refs/heads/${defaultBranch()}`
        ? head
        : forkPoint(repository, defaultBranch(), head)
  }
}

export function checkOut(target: Target, options: Options): Checkout {
  // `actions/checkout` may have been given a path.
  const folder = options['working-directory'][0]?.split('/')[0]
  const repository =
    Repository.find('.') ?? (folder && fs.existsSync(folder) ? Repository.find(folder) : undefined)
  if (!repository?.head) {
    if (
      target.kind === 'pull' &&
      context.eventName !== 'pull_request' &&
      options['plan-file'].length === 0
    ) {
      throw new ReviewError('The repository is not checked out. Run `actions/checkout` first.')
    }
    return { revisions: withoutRepository('.', target.commit), restore: () => undefined }
  }
  if (options['github-token']) repository.remoteEnvironment = credentials(options['github-token'])
  const head =
    target.kind === 'pull'
      ? codeOf(repository, target.pull)
      : target.kind === 'queue'
        ? (obtain(repository, target.commit) ?? repository.head)
        : repository.head
  const restore = head === repository.head ? (): void => undefined : repository.switchTo(head)
  const base = baseOf(repository, target, head)
  const branch = target.kind === 'pull' ? target.pull.baseBranch : undefined
  const tip = (): string | undefined => {
    const latest = branch && repository.fetch(`refs/heads/${branch}`, HISTORY)
    if (base && latest !== base) repository.fetch(base, HISTORY)
    return latest
  }
  return {
    revisions: revisionsOf(repository, {
      commit: target.commit ?? head,
      base,
      noBase: NOT_FETCHED,
      tip,
    }),
    restore,
  }
}
