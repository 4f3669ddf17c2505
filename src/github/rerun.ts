// Finds the workflow runs that review a pull request, and runs them again.
import { setTimeout as sleep } from 'node:timers/promises'
import { context } from '@actions/github'
import { isDefined, unique } from '../common/collections'
import { messageOf, ReviewError } from '../common/errors'
import { type Api, explained, isDenied, isUncertain, ONCE } from './client'
import { type Pull, workflowPath } from './event'
import { log } from './runner'
import type { Status } from './status'

/**
 * Why a review is to run again. After an approval only the jobs that failed need to. After a
 * withdrawal the one that judges does, whichever failed. A new plan takes them all.
 */
export type Purpose = 'approval' | 'withdrawal' | 'plan'

/** A run that has ended. */
interface EndedRun {
  hasPassed: boolean
  attempt: number
}

const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 15_000
const MOST_ATTEMPTS = 4
const couldNotRerun = explained('run the review again', 'actions: write')

/** The runs that set the statuses, and the newest run of this workflow, which may not have set one yet. */
export async function reviewRuns(api: Api, pull: Pull, statuses: Status[]): Promise<number[]> {
  const { data } = await api.octokit.rest.actions
    .listWorkflowRunsForRepo({ ...api.repo, head_sha: pull.head, per_page: 100 })
    .catch(explained('find the review', 'actions: write'))
  const runs = data.workflow_runs.filter(({ event }) => /^pull_request(?:_target)?$/.test(event))
  const newestOf = (path: string | undefined): number | undefined =>
    runs.find((run) => run.path === path)?.id
  const linked = statuses.map(({ origin }) => origin?.run).filter(isDefined)
  const current = linked.map((id) => newestOf(runs.find((run) => run.id === id)?.path) ?? id)
  const found = unique([...current, newestOf(workflowPath())].filter(isDefined))
  return found.filter((id) => id !== context.runId)
}

/** Waits until a run has ended, or `isOver` says that there is no need. */
export async function ended(
  { octokit, repo }: Api,
  run_id: number,
  deadline: number,
  isOver: (attempt: number) => boolean = () => false,
): Promise<EndedRun> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const { data } = await octokit.rest.actions
      .getWorkflowRun({ ...repo, run_id })
      .catch(couldNotRerun)
    const attempt = data.run_attempt ?? 1
    if (data.status === 'completed' || isOver(attempt))
      return { hasPassed: data.conclusion === 'success', attempt }
    if (Date.now() > deadline) {
      throw new ReviewError(
        'The review did not end in time to be run again. Re-run its job when it has.',
      )
    }
    if (pause === FIRST_PAUSE_MS) log(`Waiting for run ${run_id} to end.`)
    await sleep(pause)
  }
}

/** The job that judges a matrix's parts, which plans nothing. A job of that name alone may be any. */
async function reportJob({ octokit, repo }: Api, run_id: number): Promise<number | undefined> {
  const query = { ...repo, run_id, per_page: 100 }
  const jobs = await octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, query)
  const named = (wanted: string): { id: number }[] =>
    jobs.filter(({ name }) => name.toLowerCase().split(' / ').at(-1) === wanted)
  const [report, ...others] = named('report')
  return others.length === 0 && named('stacks').length === 1 ? report?.id : undefined
}

async function start(api: Api, run_id: number, purpose: Purpose): Promise<unknown> {
  const { actions } = api.octokit.rest
  const request = { ...api.repo, ...ONCE }
  if (purpose === 'approval') return actions.reRunWorkflowFailedJobs({ ...request, run_id })
  const job_id = purpose === 'withdrawal' ? await reportJob(api, run_id) : undefined
  if (job_id) return actions.reRunJobForWorkflowRun({ ...request, job_id })
  return actions.reRunWorkflow({ ...request, run_id })
}

function refuseUnlessPassing(error: unknown, failures: number): void {
  if (/over a month ago/.test(messageOf(error))) {
    throw new ReviewError(
      'The review is over a month old, and GitHub cannot run it again. Push a commit.',
    )
  }
  const isRunning = isDenied(error) && /already running/i.test(messageOf(error))
  if (!(isRunning || isUncertain(error)) || failures >= MOST_ATTEMPTS) couldNotRerun(error)
}

/** GitHub re-runs only a run that has ended, so this waits for that. */
export async function rerun(
  api: Api,
  id: number,
  purpose: Purpose,
  deadline: number,
): Promise<void> {
  let run = await ended(api, id, deadline)
  if (run.hasPassed && purpose === 'approval') return
  const tried = run.attempt
  // A later attempt means that a request which seemed to fail took effect, or somebody else's did.
  for (let failures = 1; run.attempt === tried; failures++) {
    try {
      await start(api, id, purpose)
      break
    } catch (error) {
      refuseUnlessPassing(error, failures)
    }
    await sleep(FIRST_PAUSE_MS * failures ** 2)
    run = await ended(api, id, deadline, (attempt) => attempt > tried)
  }
  log(`Run ${id} is running again.`)
}
