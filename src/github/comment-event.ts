// `issue_comment` has the repository's secrets and a write token, so nothing is checked out or planned here.
// The review itself decides what an approval is worth; this only makes it look again.
import { context } from '@actions/github'
import { isDefined, unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import type { Options } from '../config/options'
import { COMMENT_BYTES } from '../report/markdown'
import { canWrite, isBot, lacksAccess } from './approvals'
import { type Api, describeFailure } from './client'
import { approvedWords } from './comment-commands'
import { readMarker } from './comment-state'
import { type Comment, Conversation } from './conversation'
import { fetchPull, type Pull, workflowPath } from './event'
import { rerun } from './rerun'
import { log, warn } from './runner'
import { contextFor, setStatus } from './status'

/** Someone without write access must not be able to start runs, so the answer is written into the comment as it stands. */
async function answerOutsider(
  conversation: Conversation,
  id: string | undefined,
  login: string,
): Promise<void> {
  const [own] = await conversation.own(id)
  const [body = '', answer] = [own?.body, lacksAccess(login)]
  const at = readMarker(body)?.at
  const answered = `${body.slice(0, at)}${answer}\n\n${body.slice(at)}`
  if (own && !body.includes(answer) && Buffer.byteLength(answered) <= COMMENT_BYTES)
    await conversation.edit(own, answered)
}

async function reviewStatuses(
  { octokit, repo }: Api,
  pull: Pull,
): Promise<{ context: string; target_url: string | null }[]> {
  const { data } = await octokit.rest.repos.getCombinedStatusForRef({
    ...repo,
    ref: pull.head,
    per_page: 100,
  })
  return data.statuses.filter((status) => /^planward(?:\/|$)/i.test(status.context))
}

/** The runs that set the statuses, and the newest run of this workflow, which may not have set one yet. */
async function reviewRuns(
  { octokit, repo }: Api,
  pull: Pull,
  links: (string | null)[],
): Promise<number[]> {
  const { data } = await octokit.rest.actions.listWorkflowRunsForRepo({
    ...repo,
    head_sha: pull.head,
    per_page: 100,
  })
  const runs = data.workflow_runs.filter(({ event }) => event.startsWith('pull_request'))
  const linked = links
    .map((link) => Number(/\/actions\/runs\/(\d+)/.exec(link ?? '')?.[1]))
    .filter((id) => id > 0)
  const newestOf = (path: string | undefined): number | undefined =>
    runs.find((run) => run.path === path)?.id
  const current = linked
    .map((id) => newestOf(runs.find((run) => run.id === id)?.path) ?? id)
    .filter((id) => id !== context.runId)
  return unique([...current, newestOf(workflowPath())].filter(isDefined))
}

async function lookAgain(
  api: Api,
  pull: Pull,
  isWithdrawn: boolean,
  options: Options,
): Promise<void> {
  const orFail = <T>(request: Promise<T>, what: string, permission: string): Promise<T> =>
    request.catch((error: unknown) => {
      const isTooOld = /over a month ago/.test(String(error))
      throw new ReviewError(
        isTooOld
          ? 'The review is over a month old, and GitHub cannot run it again. Push a commit.'
          : describeFailure(error, what, permission),
      )
    })
  const statuses = await reviewStatuses(api, pull).catch(() => [])
  const turnRed = async (): Promise<void> => {
    for (const name of unique([
      contextFor(options.id),
      ...statuses.map((status) => status.context),
    ])) {
      const earlier = statuses.find((status) => status.context === name)
      if (earlier || statuses.length === 0)
        await setStatus(
          api,
          pull.head,
          name,
          'failure',
          'An approval was withdrawn',
          earlier?.target_url ?? undefined,
        )
    }
  }
  const red = isWithdrawn ? orFail(turnRed(), 'turn the status red', 'statuses: write') : undefined
  // The job may be the required check, so it is run again even if the status could not be set.
  await red?.catch(() => undefined)
  const runs = await orFail(
    reviewRuns(
      api,
      pull,
      statuses.map((status) => status.target_url),
    ),
    'find the review',
    'actions: write',
  )
  if (runs.length === 0)
    warn('No review has run for this commit yet. The next one reads the approvals.')
  const deadline = Date.now() + Number(options['timeout-minutes']) * 60_000
  const started = await orFail(
    Promise.all(runs.map((run) => rerun(api, run, isWithdrawn, deadline))),
    'run the review again',
    'actions: write',
  )
  if (started.includes(false))
    throw new ReviewError(
      'The review did not end in time to be run again. Re-run its job when it has.',
    )
  await red
}

export async function handleComment(api: () => Api, options: Options): Promise<void> {
  const { action, issue, changes, sender } = context.payload
  const comment = context.payload.comment as Comment | undefined
  if (!issue?.pull_request || !comment?.user || isBot(comment) || readMarker(comment.body))
    return log('This is not a comment that can approve anything.')
  const { login } = comment.user
  const before = approvedWords(action === 'deleted' ? comment.body : changes?.body?.from)
  const now =
    action === 'deleted' || (action === 'edited' && sender?.login !== login)
      ? []
      : approvedWords(comment.body)
  const isWithdrawn = before.some((word) => !now.includes(word))
  if (now.length === 0 && !isWithdrawn) return log('The comment holds no `/planward allow` line.')

  const { octokit, repo } = api()
  const isWriter = await canWrite(api(), login)
  if (now.length > 0) {
    const reaction = octokit.rest.reactions.createForIssueComment({
      ...repo,
      comment_id: comment.id,
      content: isWriter ? '+1' : 'confused',
    })
    const answer = isWriter
      ? undefined
      : answerOutsider(new Conversation(api(), issue.number), options.id, login)
    await Promise.all([reaction, answer]).catch((error: unknown) =>
      warn(describeFailure(error, 'acknowledge the comment', 'pull-requests: write')),
    )
  }
  if (!isWriter) return log(lacksAccess(login))
  const pull = await fetchPull(api(), issue.number)
  if (!pull.isOpen)
    return log(
      'The pull request is closed. The guard at apply time reads its approvals when it next runs.',
    )
  await lookAgain(api(), pull, isWithdrawn, options)
}
