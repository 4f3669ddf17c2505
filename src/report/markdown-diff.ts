// The fold with the diff, which gets the room that the rest of a comment leaves.
import { fenceFor, shorten } from '../common/escapes'
import { code, count } from '../common/prose'
import type { Report, StackReport } from '../policy/report'
import { fenced, folded, paragraphs } from './markdown-parts'
import { worstStacksFirst } from './stacks'

export const WHOLE_DIFF = 'Full diff'
const LONGEST_LINE = 1000
/** Room for the fold's own tags and title. */
const FRAME_BYTES = 200
/** What a stack gets even among hundreds, and what is shown of a diff that does not fit. */
const SMALLEST_SHARE = 4000

export const bytesOf = (text: string): number => Buffer.byteLength(text)

/** A text that has backticks also makes its fence longer. */
const costOf = (text: string): number => bytesOf(text) + 2 * fenceFor(text, 0).length

/** The first lines of one change, as many as fit. */
function beginningOf(text: string, room: number): string {
  const lines = text.trimEnd().split('\n')
  let left = room - 40
  const shown = lines
    .values()
    .filter((line) => (left -= costOf(line) + 1) > 0)
    .toArray()
  if (shown.length === 0) return ''
  return `${shown.join('\n')}\n    # (${count(lines.length - shown.length, 'more line')})\n\n`
}

/** One stack's diffs, the riskiest first, and how many of them are there whole. */
function diffsWithin(
  { diffs }: StackReport,
  room: number,
  finish: (text: string) => string,
): { body: string; whole: number } {
  let [body, whole, left] = ['', 0, room]
  for (const { lines } of diffs) {
    if (lines.length === 0 || left < FRAME_BYTES) break
    const full = finish(`${lines.map((line) => shorten(line, LONGEST_LINE)).join('\n')}\n\n`)
    const fits = costOf(full) <= left
    const text = fits ? full : beginningOf(full, Math.min(left, SMALLEST_SHARE))
    if (text === '') break
    if (fits && lines.every((line) => line.length <= LONGEST_LINE)) whole++
    body += text
    left -= costOf(text)
  }
  return { body, whole }
}

/** Each stack gets its share, and hands on what it does not use. */
export function diffFold(
  report: Report,
  room: number,
  finish: (text: string) => string,
): { text: string; isWhole: boolean } {
  const stacks = worstStacksFirst(report).filter((stack) => stack.diffs.length > 0)
  let [left, shown, total] = [room - FRAME_BYTES, 0, 0]
  const parts = stacks.map((stack, at) => {
    const heading = report.stacks.length > 1 ? finish(`#### ${code(stack.name)}\n\n`) : ''
    const share = Math.max(left / (stacks.length - at), Math.min(left, SMALLEST_SHARE))
    const { body, whole } = diffsWithin(stack, share - bytesOf(heading) - 20, finish)
    const part = body && heading + fenced('diff', body)
    left -= bytesOf(part) + 2
    shown += whole
    total += stack.diffs.length
    return part
  })
  const isWhole = shown === total
  const title = isWhole
    ? WHOLE_DIFF
    : `Part of the diff: ${shown} of ${count(total, 'change')} in full`
  return { text: folded(title, paragraphs(...parts)), isWhole }
}
