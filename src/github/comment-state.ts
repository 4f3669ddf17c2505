// The last line of the comment is hidden. It marks the comment as planward's, and remembers the last push.
import { count } from '../common/prose'
import { embeddedJson, isObject, type Json } from '../plan/json'
import { allFindings, type Report, totalCounts } from '../policy/report'

/** Anyone with write access can edit it, so it only ever feeds the "since the last push" line. */
export interface Snapshot {
  commit: string
  destroy: number
  replace: number
  /** The start of each open finding's id. */
  findings: string[]
}

export interface CommentState {
  version: 1
  now: Snapshot
  /** The push before, which a re-run of the same commit keeps. */
  before?: Snapshot
}

const MARKER = /^<!-- planward(?::(\S+))? ([\w+/=]*) ?-->[ \t\r]*$/gm
const MOST_FINDINGS = 100

export function readMarker(
  body: string | undefined,
): { id: string | undefined; state: CommentState | undefined; at: number } | undefined {
  const match = [...(body ?? '').matchAll(MARKER)].at(-1)
  if (!match) return undefined
  const stored = embeddedJson(Buffer.from(match[2] ?? '', 'base64').toString())
  const [now, before] = isObject(stored) ? [stored.now, stored.before].map(readSnapshot) : []
  return { id: match[1], at: match.index, state: now && { version: 1, now, before } }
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
  return `<!-- planward${id ? `:${id}` : ''} ${state ? Buffer.from(JSON.stringify(state)).toString('base64') : ''} -->`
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
