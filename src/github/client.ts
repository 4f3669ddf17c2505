// The client for GitHub's API, and what its failures mean.
import { context } from '@actions/github'
import { Octokit } from '@octokit/rest'
import { decode } from '../common/bytes'
import { messageOf, ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { createFetch, isRateLimit, persistently, statusOf } from './transport'

/** For a write that may take effect although it fails. The caller looks before it repeats one. */
export const ONCE = { request: { isRepeatable: false } }

/** A client, and the repository that the run belongs to. */
export interface Api {
  octokit: Octokit
  repo: { owner: string; repo: string }
}

export function connect(token: string | undefined, signal?: AbortSignal): Api {
  if (!token) {
    throw new ReviewError(
      "`github-token` is empty. Leave the input out to use the workflow's own token.",
    )
  }
  const quiet = (): void => undefined
  const octokit = new Octokit({
    baseUrl: context.apiUrl,
    auth: token,
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: { fetch: createFetch() },
  })
  octokit.hook.wrap('request', (send, options) =>
    persistently(() => send(options), options.request.isRepeatable !== false, signal),
  )
  return { octokit, repo: context.repo }
}

/** The token lacks a permission. */
export function isDenied(error: unknown): boolean {
  return statusOf(error) === 403 && !isRateLimit(error)
}

/** The write may have taken effect. */
export function isUncertain(error: unknown): boolean {
  return (statusOf(error) ?? 500) >= 500
}

/** For `catch`, where something that does not exist is an answer and any other failure is not. */
export function ignoreGone(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error
  return undefined
}

/** `what` continues "Could not …", and `permission` is the one that it takes. */
export function describeFailure(error: unknown, what: string, permission: string): string {
  if (error instanceof ReviewError) return error.message
  if (statusOf(error) === 401)
    return `Could not ${what}: GitHub rejects the token. Check \`github-token\`.`
  if (!isDenied(error))
    return `Could not ${what}: GitHub answered ${statusOf(error) ?? 'nothing'}, ${code(messageOf(error))}.`
  return `Could not ${what}: the token lacks the permission \`${permission}\`. Add it under \`permissions:\` in the workflow; a fork's pull request never gets it.`
}

/** For `catch`: ends the run with a message that says what failed. */
export function explained(what: string, permission: string): (error: unknown) => never {
  return (error) => {
    throw new ReviewError(describeFailure(error, what, permission))
  }
}

/** A file's text at a commit or a branch. Undefined where there is no such file. */
export async function readFile(
  { octokit, repo }: Api,
  path: string,
  ref: string,
): Promise<string | undefined> {
  const answer = await octokit.rest.repos.getContent({ ...repo, path, ref }).catch(ignoreGone)
  if (!answer) return undefined
  // A folder has no content, and a file of over 1 MB comes without it.
  const { content, encoding } = answer.data as { content?: string; encoding?: string }
  if (content === undefined || encoding !== 'base64')
    throw new ReviewError(`${code(path)} at ${code(ref)} is not a file of under 1 MB.`)
  return decode(Buffer.from(content, 'base64'))
}
