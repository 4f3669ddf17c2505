import { shorten } from '../common/escapes'
import type { Api } from './client'

export type State = 'pending' | 'success' | 'failure' | 'error'

const LONGEST_DESCRIPTION = 140

export function contextFor(id: string | undefined): string {
  return id ? `planward/${id}` : 'planward'
}

/** A commit status, since a check run made with the workflow's token can join the wrong suite and never count. */
export async function setStatus(
  { octokit, repo }: Api,
  sha: string,
  context: string,
  state: State,
  description: string,
  link: string | undefined,
): Promise<void> {
  await octokit.rest.repos.createCommitStatus({
    ...repo,
    sha,
    context,
    state,
    description: shorten(description, LONGEST_DESCRIPTION),
    target_url: link,
  })
}
