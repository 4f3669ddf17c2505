// The last line of the comment is hidden. It marks the comment as planward's, and remembers the last push.
import { sha256 } from '../common/bytes'
import { count } from '../common/prose'
import { embeddedJson, isObject, type Json } from '../plan/json'
import { allFindings, type Report, totalCounts } from '../policy/report'

/** The figures of one push, for the line "since the last push". */
export interface Snapshot {
  commit: string
  destroy: number
  replace: number
  /** The start of each open finding's id. */
  findings: string[]
}

/** Anyone with write access can edit it, so it only ever informs, and decides nothing. */
export interface CommentState {
  version: 1
  now: Snapshot
  /** The push before, which a re-run of the same commit keeps. */
  before?: Snapshot
  /** The digest of each plan that changes something, under `stackKey`, for the apply guard. */
  plans?: Record<string, string>
}

/** The hidden last line of a comment. `at` is where it starts. */
export interface Marker {
  id: string | undefined
  state: CommentState | undefined
  at: number
}

const MARKER = /^<!-- planward(?::(\S+))? ([\w+/=]*) ?-->[ \t\r]*$/gm
const MOST_FINDINGS = 100
const MOST_PLANS = 100

/** Stands for a stack's name, which can be of any length. */
export function stackKey(name: string): string {
  return sha256(name).slice(0, 8)
}

export function readMarker(body: string | null | undefined): Marker | undefined {
  const match = [...(body ?? '').matchAll(MARKER)].at(-1)
  if (!match) return undefined
  const stored = embeddedJson(Buffer.from(match[2] ?? '', 'base64').toString())
  return { id: match[1], at: match.index, state: readState(stored) }
}

function readState(stored: Json | undefined): CommentState | undefined {
  if (!isObject(stored)) return undefined
  const now = readSnapshot(stored.now)
  return (
    now && { version: 1, now, before: readSnapshot(stored.before), plans: readPlans(stored.plans) }
  )
}

function readPlans(stored: Json | undefined): CommentState['plans'] {
  if (!isObject(stored)) return undefined
  const entries = Object.entries(stored).slice(0, MOST_PLANS)
  return Object.fromEntries(
    entries.map(([key, digest]) => [key.slice(0, 8), String(digest).slice(0, 12)]),
  )
}

function plansOf({ stacks }: Report): CommentState['plans'] {
  const changing = stacks.filter((stack) => stack.hasChanges)
  if (changing.length > MOST_PLANS) return undefined
  return Object.fromEntries(changing.map(({ name, digest = '' }) => [stackKey(name), digest]))
}

function readSnapshot(stored: Json | undefined): Snapshot | undefined {
  if (!isObject(stored) || !Array.isArray(stored.findings)) return undefined
  const findings = stored.findings.slice(0, MOST_FINDINGS).map((id) => String(id).slice(0, 8))
  return {
    commit: String(stored.commit).slice(0, 64),
    destroy: Number(stored.destroy) || 0,
    replace: Number(stored.replace) || 0,
    findings,
  }
}

export function markerFor(id: string | undefined, state: CommentState | undefined): string {
  const hidden = state ? Buffer.from(JSON.stringify(state)).toString('base64') : ''
  return `<!-- planward${id ? `:${id}` : ''} ${hidden} -->`
}

/** A review that failed has no figures, so the last ones are kept. */
export function nextState(
  report: Report,
  previous: CommentState | undefined,
): CommentState | undefined {
  if (report.verdict === 'error') return previous
  const { destroy, replace } = totalCounts(report)
  const open = allFindings(report).filter(
    (finding) => finding.severity !== 'notice' || finding.approvedBy.length > 0,
  )
  const now = {
    commit: report.commit ?? '',
    destroy,
    replace,
    findings: open.slice(0, MOST_FINDINGS).map(({ id }) => id.slice(0, 8)),
  }
  return {
    version: 1,
    now,
    before: previous?.now.commit === now.commit ? previous.before : previous?.now,
    plans: plansOf(report),
  }
}

export function sinceLastPush({ now, before }: CommentState): string | undefined {
  if (!before) return undefined
  const difference = (amount: number, noun: string): string | false =>
    amount !== 0 && count(Math.abs(amount), `${amount > 0 ? 'more' : 'fewer'} ${noun}`)
  const missingFrom = (a: Snapshot, b: Snapshot): number =>
    a.findings.filter((id) => !b.findings.includes(id)).length
  const [added, gone] = [missingFrom(now, before), missingFrom(before, now)]
  const parts = [
    difference(now.destroy - before.destroy, 'destroy'),
    difference(now.replace - before.replace, 'replacement'),
    added > 0 && count(added, 'new finding'),
    gone > 0 && `${count(gone, 'finding')} gone`,
  ]
  return `since the last push: ${parts.filter(Boolean).join(', ') || 'no new destroys or findings'}`
}
