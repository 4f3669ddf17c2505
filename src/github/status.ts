// The commit status. Several runs can write the same one, and GitHub keeps whichever came last, so
// each status says in its link where it is from, and no run may cover one that outranks it.
import { context } from '@actions/github'
import { shorten } from '../common/escapes'
import type { Api } from './client'
import { runAttempt, runPage } from './event'

export type State = 'pending' | 'success' | 'failure' | 'error'

/** Where a status is from. */
export interface Origin {
  run: number
  attempt: number
  /** The digest of the record that this review left in its comment. */
  record?: string
  /** Set where an approval turned it green, and the job has not run again yet. */
  approved?: string
  /** Which apply guard it is: digests of its step and, if it got that far, of its stacks. */
  guard?: string
  /** The digest of the plans that the guard saw. */
  plan?: string
}

/** One entry in the history of a commit's statuses. */
export interface Status {
  context: string
  state: State
  description: string
  origin: Origin | undefined
}

const LONGEST_DESCRIPTION = 140
const MOST_CORRECTIONS = 3

export function contextFor(id: string | undefined): string {
  return id ? `planward/${id}` : 'planward'
}

export function idOf(status: Status): string | undefined {
  return status.context.slice('planward/'.length) || undefined
}

export function thisRun(): Origin {
  return { run: context.runId, attempt: runAttempt() }
}

function linkTo({ run, attempt, ...notes }: Origin): string {
  const query = new URLSearchParams(Object.entries(notes).filter(([, value]) => value))
  return `${runPage(run, attempt)}${query.size > 0 ? `?${query}` : ''}`
}

function originOf(link: string | null | undefined): Origin | undefined {
  const [, run, attempt = 1, query] =
    /\/actions\/runs\/(\d+)(?:\/attempts\/(\d+))?(?:\?(.*))?/.exec(link ?? '') ?? []
  if (!run) return undefined
  const notes = Object.fromEntries(new URLSearchParams(query))
  return { ...notes, run: Number(run), attempt: Number(attempt) }
}

/** A commit status, since a check run made with the workflow's token can join the wrong suite. */
export async function setStatus(
  { octokit, repo }: Api,
  sha: string,
  status: Status,
): Promise<void> {
  await octokit.rest.repos.createCommitStatus({
    ...repo,
    sha,
    context: status.context,
    state: status.state,
    // GitHub refuses a character of four bytes, and a stack's name can hold one.
    description: shorten(
      status.description.replace(/[\u{10000}-\u{10ffff}]/gu, '?'),
      LONGEST_DESCRIPTION,
    ),
    target_url: status.origin && linkTo(status.origin),
  })
}

/** Every status that planward has set on a commit, the newest first. */
export async function statusHistory({ octokit, repo }: Api, ref: string): Promise<Status[]> {
  const query = { ...repo, ref, per_page: 100 }
  const all = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, query)
  return all
    .filter((status) => /^planward(?:\/|$)/i.test(status.context))
    .map(({ context: name, state, description, target_url }) => ({
      context: name,
      state: state as State,
      description: description ?? '',
      origin: originOf(target_url),
    }))
}

/** The status that stands, for each `id`. */
export function standing(history: Status[]): Status[] {
  return [...new Map(history.toReversed().map((one) => [one.context.toLowerCase(), one])).values()]
}

function isSameAttempt(a: Origin | undefined, b: Origin): boolean {
  return a?.run === b.run && a.attempt === b.attempt
}

function isRed({ state }: Status): boolean {
  return state === 'failure' || state === 'error'
}

/** Runs are numbered in the order of their events. A re-run is as new as its first status. */
function fromNewerRun(history: Status[], own: Origin): Status | undefined {
  const age = (origin: Origin): number =>
    history.findLastIndex((status) => isSameAttempt(status.origin, origin))
  const isNewer = ({ origin }: Status): boolean => {
    if (!origin || origin.guard) return false
    if (origin.run === own.run) return origin.attempt > own.attempt
    return origin.attempt === 1 && own.attempt === 1 ? origin.run > own.run : age(origin) < age(own)
  }
  const newest = history.find(isNewer)
  const verdict = history.find(
    ({ origin, state }) =>
      newest?.origin && isSameAttempt(origin, newest.origin) && state !== 'pending',
  )
  return verdict ?? newest
}

/** A guard's red status holds until that same guard has passed. */
function fromFailedGuard(history: Status[], own: Status): Status | undefined {
  const all = [own, ...history]
  const isLiftedBy = (red: Origin, { state, origin }: Status): boolean =>
    state === 'success' &&
    origin?.guard?.startsWith(red.guard ?? '') === true &&
    // The legs of a matrix can be alike in all but their plans.
    (origin.plan === red.plan || !isSameAttempt(origin, red))
  return all.find((status, at) => {
    const { origin } = status
    if (!origin?.guard || !isRed(status)) return false
    return !all.slice(0, at).some((later) => isLiftedBy(origin, later))
  })
}

/** The status that should stand once this run has had its say: its own, or one that outranks it. */
export function prevailing(history: Status[], own: Status): Status {
  const rivals = history.filter((one) => one.context.toLowerCase() === own.context.toLowerCase())
  if (!own.origin) return own
  return (own.origin.guard ? fromFailedGuard(rivals, own) : fromNewerRun(rivals, own.origin)) ?? own
}

/**
 * Sets the final status. GitHub cannot write on a condition, so after a green one this looks again,
 * and puts back a status that it has covered in the meantime.
 */
export async function settle(api: Api, sha: string, own: Status, history: Status[]): Promise<void> {
  let wanted = prevailing(history, own)
  // A guard's pass is put on record even where it does not stand, or its old failure would live on.
  if (own.origin?.guard && wanted !== own) await setStatus(api, sha, own)
  for (let round = 0; round < MOST_CORRECTIONS; round++) {
    await setStatus(api, sha, wanted)
    if (isRed(wanted)) return
    const next = prevailing(await statusHistory(api, sha), own)
    if (next.state === wanted.state) return
    wanted = next
  }
}
