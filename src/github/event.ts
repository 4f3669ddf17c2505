import { context } from '@actions/github'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import type { Options } from '../config/options'
import { RULES_PAGE } from '../report/markdown'
import type { Links } from '../report/markdown-parts'
import { type Api, describeFailure, statusOf } from './client'

export interface Pull {
  number: number
  author: string | undefined
  head: string
  baseBranch: string
  /** It can be older than the commit that the change was merged against. */
  baseCommit: string
  isFork: boolean
  isOpen: boolean
}

/** What a run is about. `commit` gets the status, where there is one. */
export type Target =
  | { kind: 'pull'; commit: string; pull: Pull }
  | { kind: 'queue'; commit: string; base: string; baseBranch: string; ref: string }
  | { kind: 'push'; commit: string | undefined; before: string | undefined }
  | { kind: 'other'; commit: undefined }

export interface RawPull {
  number: number
  state?: string
  user?: { login: string } | null
  head: { sha: string; repo?: { full_name: string } | null }
  base: { sha: string; ref: string; repo?: { full_name: string } | null }
}

function readPull({ number, state, user, head, base }: RawPull): Pull {
  const isFork = head.repo?.full_name !== base.repo?.full_name || !head.repo
  return {
    number,
    author: user?.login,
    head: head.sha,
    baseBranch: base.ref,
    baseCommit: base.sha,
    isFork,
    isOpen: state !== 'closed',
  }
}

export async function fetchPull({ octokit, repo }: Api, number: number): Promise<Pull> {
  try {
    return readPull((await octokit.rest.pulls.get({ ...repo, pull_number: number })).data)
  } catch (error) {
    if (statusOf(error) === 404)
      throw new ReviewError(
        `There is no pull request ${code(String(number))}. Correct \`pr-number\`.`,
      )
    throw new ReviewError(describeFailure(error, 'read the pull request', 'pull-requests: read'))
  }
}

export function defaultBranch(): string {
  return String(context.payload.repository?.default_branch ?? 'main')
}

export async function findTarget(api: () => Api, options: Options): Promise<Target> {
  const { payload, eventName } = context
  const given = options['pr-number']
  if (payload.pull_request || given) {
    const pull = payload.pull_request
      ? readPull(payload.pull_request as unknown as RawPull)
      : await fetchPull(api(), Number(given))
    return { kind: 'pull', commit: pull.head, pull }
  }
  if (eventName === 'merge_group') {
    const { head_sha, base_sha, base_ref, head_ref } = payload.merge_group as Record<
      'head_sha' | 'base_sha' | 'base_ref' | 'head_ref',
      string
    >
    return {
      kind: 'queue',
      commit: head_sha,
      base: base_sha,
      baseBranch: base_ref.replace('refs/heads/', ''),
      ref: head_ref,
    }
  }
  if (eventName !== 'push') return { kind: 'other', commit: undefined }
  // On any other branch the commit may be a pull request's head, whose status this must not replace.
  const isGuard = options['plan-file'].length > 0 && context.ref === `refs/heads/${defaultBranch()}`
  return {
    kind: 'push',
    commit: isGuard ? context.sha : undefined,
    before: /^0*$/.test(payload.before ?? '') ? undefined : String(payload.before),
  }
}

/** Planning runs the change's code, so a fork's may be planned only where the run has no secrets. */
export function refusalToPlan(target: Target): string | undefined {
  if (
    target.kind !== 'pull' ||
    !target.pull.isFork ||
    /^pull_request(?:_review(?:_comment)?)?$/.test(context.eventName)
  )
    return undefined
  return `This pull request comes from a fork, and planning it under ${code(context.eventName)} would run its code with this repository's secrets. Use \`pull_request\`, or push the change to a branch here once you have read it.`
}

export function workflowPath(): string | undefined {
  return /^[^/]+\/[^/]+\/(.+?)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1]
}

export function isPrivate(): boolean {
  return context.payload.repository?.private === true
}

export function linksFor(head: string | undefined, base: string | undefined): Links {
  const url = `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}`
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: ref } = process.env
  return {
    source: { url, head, base },
    run: `${url}/actions/runs/${context.runId}`,
    rules: action && ref ? `https://github.com/${action}/blob/${ref}/docs/rules.md` : RULES_PAGE,
  }
}
