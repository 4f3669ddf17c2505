// Which lines of a piece of source differ from the base commit's, and which of them fits an edit.
import { diffArrays } from 'diff'
import type { Place } from '../common/errors'

/** A line that the change adds or edits, or the one that now stands where it removed some. */
export interface ChangedLine {
  place: Place
  text: string
  /** The line that opens the object or list in which it stands, such as `"prod" = {`. */
  within: string
}

/** What an edit's own line is likely to hold. */
export interface Clues {
  /** Keys and attributes on the way to the edit. */
  names: string[]
  /** The new values. */
  values: string[]
}

const MOST_EDITS = 1000
/** Every edit is weighed against each of them, so a rewritten file gives only its first. */
const MOST_LINES = 200

const indentOf = (line: string): number => line.search(/\S/)
const bare = (line: string): string => line.replace(/\s+/g, '').replace(/,$/, '')
const saysSomething = (line: string): boolean => !/^\s*(?:#|\/\/|$)/.test(line)

/** The positions in `after` at which it differs. Layout and comments make no difference. */
function differingAt(before: string[], after: string[]): number[] {
  const kept = after.flatMap((line, at) => (saysSomething(line) ? [at] : []))
  const runs = diffArrays(
    before.filter(saysSomething).map(bare),
    after.filter(saysSomething).map(bare),
    { maxEditLength: MOST_EDITS },
  )
  if (!runs) return kept
  const positions: number[] = []
  let next = 0
  for (const [at, run] of runs.entries()) {
    if (run.added) positions.push(...kept.slice(next, next + run.count))
    if (run.removed && !runs[at + 1]?.added) positions.push(kept[next] ?? kept.at(-1) ?? 0)
    if (!run.removed) next += run.count
  }
  return positions
}

/** `start` is where `after` begins in its file. */
export function changedLinesOf(before: string, after: string, start: Place): ChangedLine[] {
  if (before === after) return []
  const lines = after.split('\n')
  return differingAt(before.split('\n'), lines)
    .slice(0, MOST_LINES)
    .map((at) => {
      const text = lines[at] ?? ''
      const isOpener = (line: string, position: number): boolean =>
        position < at && saysSomething(line) && indentOf(line) < indentOf(text)
      const within = lines.findLast(isOpener) ?? ''
      return { place: { ...start, line: start.line + at }, text, within }
    })
}

/** Whether a line has the word as a whole, so that `6` is not found in `16`. */
function mentions(line: string, word: string): boolean {
  const at = word === '' ? -1 : line.indexOf(word)
  return at >= 0 && !/\w/.test(line.charAt(at - 1) + line.charAt(at + word.length))
}

/** The line that best fits the clues, and of equals the first. */
export function likeliest(lines: ChangedLine[], { names, values }: Clues): Place | undefined {
  const scoreOf = ({ text, within }: ChangedLine): number =>
    4 * Number(values.slice(0, 5).some((value) => mentions(text, value))) +
    names.filter((name) => mentions(text, name) || mentions(within, name)).length
  let best: { place: Place; score: number } | undefined
  for (const line of lines.slice(0, MOST_LINES)) {
    const score = lines.length > 1 ? scoreOf(line) : 0
    if (!best || score > best.score) best = { place: line.place, score }
  }
  return best?.place
}
