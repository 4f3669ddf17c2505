// The apply guard reviews the very plan that is about to be applied. Nobody watches a push, so it
// tells the merged pull request when it stops the apply, or when the plan is not the reviewed one.
import { context } from '@actions/github'
import { sha256 } from '../common/bytes'
import { isDefined } from '../common/collections'
import { code, text, type Text } from '../common/prose'
import type { Options } from '../config/options'
import type { Report } from '../policy/report'
import { COMMENT_BYTES, toMarkdown } from '../report/markdown'
import type { Links } from '../report/markdown-parts'
import type { Api } from './client'
import { markerFor, readMarker, stackKey } from './comment-state'
import { Conversation } from './conversation'
import { workflowPath } from './event'
import type { MergedPull } from './related-pulls'
import { type Origin, standing, statusHistory, thisRun } from './status'

const GUARD_ID = 'apply:'

function digestOf(parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 8)
}

/** Tells this guard from others on the same commit, and stays the same when it is run again. */
export function guardOrigin({ stacks }: Report, options: Options): Origin {
  const step = digestOf([workflowPath(), context.job, context.action, options.id])
  const names = stacks.map(({ name }) => name)
  const which = names.length > 0 ? digestOf([names, process.env.TF_WORKSPACE]) : ''
  return { ...thisRun(), guard: step + which, plan: digestOf(stacks.map(({ digest }) => digest)) }
}

/** A merged pull request, with the digests of the plans that were reviewed there, where known. */
interface Reviewed {
  conversation: Conversation
  plans: Record<string, string>[] | undefined
}

async function reviewedOn(api: Api, { number, head }: MergedPull): Promise<Reviewed> {
  const conversation = new Conversation(api, number)
  const markers = (await conversation.allOwn())
    .map(({ body }) => readMarker(body))
    .filter((marker) => !marker?.id?.startsWith(GUARD_ID))
  if (markers.length === 0) {
    // A review that finds no change leaves only its status.
    const statuses = standing(await statusHistory(api, head))
    const wasQuiet = statuses.length > 0 && statuses.every(({ state }) => state === 'success')
    return { conversation, plans: wasQuiet ? [] : undefined }
  }
  const plans = markers.map((marker) => marker?.state?.plans)
  return { conversation, plans: plans.every(isDefined) ? plans : undefined }
}

/** A plan without changes applies nothing, as when a job is run again, so it is never a surprise. */
function differencesOf({ stacks }: Report, reviewed: Reviewed[]): Text[] {
  if (reviewed.some(({ plans }) => !plans)) return []
  const differences = stacks.map(({ name, digest, hasChanges }) => {
    const then = reviewed.flatMap(({ plans = [] }) => plans.map((of) => of[stackKey(name)]))
    if (!hasChanges || then.includes(digest ?? '')) return undefined
    return then.some(isDefined)
      ? text`In ${code(name)}, other resources or attributes change than in the review.`
      : text`The review showed no change in ${code(name)}.`
  })
  return differences.filter(isDefined)
}

/** Gives the report with the differences in it. */
export async function tellMergedPulls(
  api: Api,
  pulls: MergedPull[],
  judged: Report,
  links: Links,
  options: Options,
): Promise<Report> {
  // A new branch starts at a commit that some pull request once merged elsewhere.
  const merged = pulls.filter(({ branch }) => context.ref === `refs/heads/${branch}`)
  if (merged.length === 0) return judged
  const reviewed = await Promise.all(merged.map((pull) => reviewedOn(api, pull)))
  const differences = differencesOf(judged, reviewed)
  const report = { ...judged, guard: { differences } }
  const isWorthTelling =
    report.verdict !== 'pass' || differences.length > 0 || options.comment === 'always'
  const id = `${GUARD_ID}${guardOrigin(report, options).guard}`
  const marker = markerFor(id, undefined)
  const mostBytes = COMMENT_BYTES - marker.length - 2
  for (const { conversation } of reviewed) {
    if (!isWorthTelling && (await conversation.own(id)).length === 0) continue
    const body = toMarkdown(report, { mostBytes, links, offersApproval: true })
    await conversation.post(id, `${body}\n${marker}`)
  }
  return report
}
