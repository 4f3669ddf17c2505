// How a request reaches GitHub, and what happens when GitHub is busy or broken.
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { HttpClient } from '@actions/http-client'
import { decode } from '../common/bytes'
import { messageOf } from '../common/errors'
import { log } from './runner'

const REQUEST_TIME_LIMIT_MS = 30_000
const LONGEST_WAIT_SECONDS = 900
/** The pauses before each new attempt after a fault of the server or the network. */
const PAUSES_SECONDS = [0.2, 2, 8]

/** What Octokit throws. A request that got no answer has the status 500. */
interface RequestFailure {
  status?: number
  response?: { headers: Record<string, string | undefined> }
}

/** The part of `fetch`'s answer that Octokit reads. */
interface Answer {
  url: string
  status: number | undefined
  headers: Map<string, string>
  text(): Promise<string>
  arrayBuffer(): Promise<Buffer>
}

type Request = { method: string; body?: string; headers: Record<string, string> }

/**
 * Stands in for `fetch`. The toolkit's client obeys the runner's proxy variables, which Node's own
 * `fetch` does not, and it has no WebAssembly to compile before the first request.
 */
export function createFetch(): (url: string, request: Request) => Promise<Answer> {
  const settings = { keepAlive: true, socketTimeout: REQUEST_TIME_LIMIT_MS }
  const client = new HttpClient('planward', [], settings)
  return async (url, { method, body, headers }) => {
    const { message } = await client.request(method, url, body ?? '', headers)
    const bytes = await buffer(message)
    const received = Object.entries(message.headers)
    return {
      url,
      status: message.statusCode,
      headers: new Map(received.map(([name, value]) => [name, String(value)])),
      text: async () => decode(bytes),
      arrayBuffer: async () => bytes,
    }
  }
}

export function statusOf(error: unknown): number | undefined {
  return (error as RequestFailure | undefined)?.status
}

/** GitHub has refused the request for now, so it took no effect. */
export function isRateLimit(error: unknown): boolean {
  return (
    statusOf(error) === 429 || (statusOf(error) === 403 && /rate limit/i.test(messageOf(error)))
  )
}

/** How long GitHub's documentation says to wait. Undefined where another attempt is of no use. */
function secondsToWait(error: unknown, attempt: number, isRepeatable: boolean): number | undefined {
  const isFault = isRepeatable && (statusOf(error) ?? 0) >= 500
  if (attempt >= PAUSES_SECONDS.length || !(isFault || isRateLimit(error))) return undefined
  const headers = (error as RequestFailure).response?.headers ?? {}
  const asked = Number(headers['retry-after'])
  if (asked >= 0) return asked
  if (isFault) return PAUSES_SECONDS[attempt]
  if (headers['x-ratelimit-remaining'] !== '0') return 60 * 2 ** attempt
  return Math.max(0, Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1)
}

/**
 * Sends a request until it succeeds. The runner kills a cancelled job within seconds, so a cancel
 * ends the wait with one last attempt, and there is still time to settle the status.
 */
export async function persistently<T>(
  send: () => T | Promise<T>,
  isRepeatable: boolean,
  signal: AbortSignal | undefined,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await send()
    } catch (error) {
      const seconds = secondsToWait(error, attempt, isRepeatable)
      if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || signal?.aborted) throw error
      if (isRateLimit(error)) log(`GitHub's rate limit is reached. Waiting ${seconds} seconds.`)
      await sleep(seconds * 1000, undefined, { signal }).catch(() => undefined)
    }
  }
}
