import { setTimeout as sleep } from 'node:timers/promises'
import { type Api, isDenied, isUncertain, ONCE } from './client'
import { log } from './runner'

const LONGEST_PAUSE_MS = 15_000
const MOST_ATTEMPTS = 4
/** The job that judges a matrix's parts. Running it alone plans nothing again. */
const REPORT_JOB = /(?:^|\/ )report$/i

async function start({ octokit, repo }: Api, run_id: number, hasFailed: boolean): Promise<void> {
  const { actions } = octokit.rest
  if (hasFailed) return void (await actions.reRunWorkflowFailedJobs({ ...repo, run_id, ...ONCE }))
  const jobs = await octokit.paginate(actions.listJobsForWorkflowRun, {
    ...repo,
    run_id,
    per_page: 100,
  })
  const report = jobs.find(({ name }) => REPORT_JOB.test(name))
  await (report
    ? actions.reRunJobForWorkflowRun({ ...repo, job_id: report.id, ...ONCE })
    : actions.reRunWorkflow({ ...repo, run_id, ...ONCE }))
}

/**
 * Has a review read the approvals again. GitHub re-runs only a run that has ended, so this waits for that.
 * Gives false if the time ran out.
 */
export async function rerun(
  api: Api,
  run_id: number,
  evenIfPassed: boolean,
  deadline: number,
): Promise<boolean> {
  const { octokit, repo } = api
  let [attempts, triedAt] = [0, 0]
  for (let pause = 500; Date.now() < deadline; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const {
      status,
      conclusion,
      run_attempt = 1,
    } = (await octokit.rest.actions.getWorkflowRun({ ...repo, run_id })).data
    // The request that seemed to fail took effect, or somebody else's did.
    if (attempts > 0 && run_attempt > triedAt) return true
    if (status === 'completed' && conclusion === 'success' && !evenIfPassed) return true
    if (status === 'completed') {
      try {
        triedAt = run_attempt
        await start(api, run_id, conclusion !== 'success')
        log(`Run ${run_id} is running again.`)
        return true
      } catch (error) {
        const isRunning = isDenied(error) && /already running/i.test(String(error))
        if (!(isRunning || isUncertain(error)) || ++attempts >= MOST_ATTEMPTS) throw error
      }
    } else if (pause === 500) log(`Waiting for run ${run_id} to end.`)
    await sleep(pause)
  }
  return false
}
