// What the event that started the run is about.
import { context } from '@actions/github'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import type { Options } from '../config/options'
import { RULES_PAGE } from '../report/markdown'
import type { Links } from '../report/markdown-parts'
import { type Api, explained, ignoreGone, isDenied } from './client'

/** A pull request. */
export interface Pull {
  number: number
  author: string | undefined
  head: string
  baseBranch: string
  /** It can be older than the commit that the change was merged against. */
  baseCommit: string
  isFork: boolean
  isOpen: boolean
  /** It has just been given another base branch, so GitHub's test merge may be with the old one. */
  isRetargeted?: boolean
}

/** What a run is about. `commit` gets the status, where there is one. */
export type Target =
  | { kind: 'pull'; commit: string; pull: Pull }
  | { kind: 'queue'; commit: string; base: string; baseBranch: string; ref: string }
  | { kind: 'push'; commit: string | undefined; before: string | undefined; isApplying: boolean }
  | { kind: 'other'; commit: undefined }

/** A pull request as the API and the events give it. */
interface RawPull {
  number: number
  state?: string
  user?: { login: string } | null
  head: { sha: string; repo?: { full_name: string } | null }
  base: { sha: string; ref: string; repo?: { full_name: string } | null }
}

type MergeGroup = Record<'head_sha' | 'base_sha' | 'base_ref' | 'head_ref', string>

function readPull({ number, state, user, head, base }: RawPull): Pull {
  return {
    number,
    author: user?.login,
    head: head.sha,
    baseBranch: base.ref,
    baseCommit: base.sha,
    isFork: !head.repo || head.repo.full_name !== base.repo?.full_name,
    isOpen: state !== 'closed',
  }
}

const couldNotReadPull = explained('read the pull request', 'pull-requests: read')

export async function fetchPull({ octokit, repo }: Api, number: number): Promise<Pull> {
  const answer = await octokit.rest.pulls
    .get({ ...repo, pull_number: number })
    .catch(ignoreGone)
    .catch(couldNotReadPull)
  if (answer) return readPull(answer.data)
  throw new ReviewError(`There is no pull request ${code(String(number))}. Correct \`pr-number\`.`)
}

export function defaultBranch(): string {
  return String(context.payload.repository?.default_branch ?? 'main')
}

export function runAttempt(): number {
  return context.runAttempt || 1
}

function pushTarget(options: Options): Target {
  const isApplying = options['plan-file'].length > 0
  // On any other branch the commit may be a pull request's head, whose status this must not replace.
  const getsStatus = isApplying && context.ref === `refs/heads/${defaultBranch()}`
  const before = String(context.payload.before ?? '')
  return {
    kind: 'push',
    commit: getsStatus ? context.sha : undefined,
    before: /^0*$/.test(before) ? undefined : before,
    isApplying,
  }
}

/** What the event alone says. */
export function targetOfEvent(options: Options): Target {
  const { payload, eventName } = context
  if (payload.pull_request) {
    const pull = readPull(payload.pull_request as unknown as RawPull)
    const isRetargeted = payload.changes?.base !== undefined
    return { kind: 'pull', commit: pull.head, pull: { ...pull, isRetargeted } }
  }
  if (eventName === 'merge_group') {
    const { head_sha, base_sha, base_ref, head_ref } = payload.merge_group as MergeGroup
    const baseBranch = base_ref.replace('refs/heads/', '')
    return { kind: 'queue', commit: head_sha, base: base_sha, baseBranch, ref: head_ref }
  }
  return eventName === 'push' ? pushTarget(options) : { kind: 'other', commit: undefined }
}

/** Adds what only the API knows: the pull request that `pr-number` names, or a new base branch. */
export async function completed(target: Target, api: () => Api, options: Options): Promise<Target> {
  if (target.kind !== 'pull') {
    if (!options['pr-number']) return target
    const pull = await fetchPull(api(), Number(options['pr-number']))
    return { kind: 'pull', commit: pull.head, pull }
  }
  if (runAttempt() === 1 || !options['github-token']) return target
  // A re-run gets the event of the first attempt.
  const { octokit, repo } = api()
  const now = await octokit.rest.pulls
    .get({ ...repo, pull_number: target.pull.number })
    // A matrix's first jobs may not read pull requests. Its `report` job may, and refuses their parts.
    .catch((error: unknown) => (isDenied(error) ? undefined : couldNotReadPull(error)))
  if (!now || now.data.base.ref === target.pull.baseBranch) return target
  const { ref: baseBranch, sha: baseCommit } = now.data.base
  return { ...target, pull: { ...target.pull, baseBranch, baseCommit, isRetargeted: true } }
}

/** Planning runs the change's code, so a fork's may be planned only where the run has no secrets. */
export function refusalToPlan(target: Target): string | undefined {
  const hasNoSecrets = /^pull_request(?:_review(?:_comment)?)?$/.test(context.eventName)
  if (target.kind !== 'pull' || !target.pull.isFork || hasNoSecrets) return undefined
  return `This pull request comes from a fork, and planning it under ${code(context.eventName)} would run its code with this repository's secrets. Use \`pull_request\`, or push the change to a branch here once you have read it.`
}

/** The file of the workflow that is running, such as `.github/workflows/plan.yml`. */
export function workflowPath(): string | undefined {
  return /^[^/]+\/[^/]+\/(.+?)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1]
}

export function isPrivate(): boolean {
  return context.payload.repository?.private === true
}

function repositoryPage(): string {
  return `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}`
}

export function runPage(run: number, attempt: number): string {
  return `${repositoryPage()}/actions/runs/${run}${attempt > 1 ? `/attempts/${attempt}` : ''}`
}

export function linksFor(head: string | undefined, base: string | undefined): Links {
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: ref } = process.env
  return {
    source: { url: repositoryPage(), head, base },
    run: runPage(context.runId, runAttempt()),
    rules: action && ref ? `https://github.com/${action}/blob/${ref}/docs/rules.md` : RULES_PAGE,
  }
}
