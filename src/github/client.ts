import { context } from '@actions/github'
import { defaults } from '@actions/github/lib/utils'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { Octokit } from '@octokit/rest'
import Bottleneck from 'bottleneck/light.js'
import { messageOf, ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { log } from './runner'

const REQUEST_TIME_LIMIT_MS = 30_000
const LONGEST_WAIT_SECONDS = 900
const MOST_WAITS = 3

/** For writes that have no idempotency key: a failure may follow a write that took effect, so the caller looks before it repeats one. */
export const ONCE = { request: { retries: 0 } }

export interface Api {
  octokit: Octokit
  repo: { owner: string; repo: string }
}

export function connect(token: string | undefined): Api {
  if (!token)
    throw new ReviewError(
      "`github-token` is empty. Leave the input out to use the workflow's own token.",
    )
  const waitOut = (
    seconds: number,
    _request: unknown,
    _octokit: unknown,
    waits: number,
  ): boolean => {
    const isWorthIt = seconds <= LONGEST_WAIT_SECONDS && waits < MOST_WAITS
    if (isWorthIt) log(`GitHub's rate limit is reached. Waiting ${seconds} seconds.`)
    return isWorthIt
  }
  const send: typeof fetch = defaults.request?.fetch ?? fetch
  const quiet = (): void => undefined
  const octokit = new (Octokit.plugin(retry, throttling))({
    baseUrl: defaults.baseUrl,
    auth: token,
    userAgent: 'planward',
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: {
      fetch: ((url, init) =>
        send(url, {
          ...init,
          signal: AbortSignal.timeout(REQUEST_TIME_LIMIT_MS),
        })) satisfies typeof fetch,
    },
    throttle: {
      onRateLimit: waitOut,
      onSecondaryRateLimit: waitOut,
      // The plugin would pause for seconds between writes, of which a run makes only a handful.
      write: new Bottleneck.Group({ maxConcurrent: 1 }),
      notifications: new Bottleneck.Group({ maxConcurrent: 1 }),
    },
  })
  return { octokit, repo: context.repo }
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status
}

/** A rate limit answers 403 too. */
export function isDenied(error: unknown): boolean {
  return statusOf(error) === 403 && !/rate limit/i.test(messageOf(error))
}

/** The write may have taken effect. */
export function isUncertain(error: unknown): boolean {
  return (statusOf(error) ?? 500) >= 500 || statusOf(error) === 429
}

export function describeFailure(error: unknown, what: string, permission: string): string {
  if (error instanceof ReviewError) return error.message
  if (statusOf(error) === 401)
    return `Could not ${what}: GitHub rejects the token. Check \`github-token\`.`
  if (!isDenied(error))
    return `Could not ${what}: GitHub answered ${statusOf(error) ?? 'nothing'}, ${code(messageOf(error))}.`
  return `Could not ${what}: the token lacks the permission \`${permission}\`. Add it under \`permissions:\` in the workflow; a fork's pull request never gets it.`
}
