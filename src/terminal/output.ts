import picocolors from 'picocolors'
import { inert, oneLine } from '../common/escapes'
import type { Options } from '../config/options'
import { type Report } from '../policy/report'
import { toJson } from '../report/json'
import { COMMENT_BYTES, RULES_PAGE, toMarkdown } from '../report/markdown'
import { toText } from '../report/text'

export const EXIT_CODES = { pass: 0, fail: 1, error: 2 }
export const DIFF_BUDGETS = { json: 0, markdown: COMMENT_BYTES, text: 250_000 }

export const print = (text: string): void => void process.stdout.write(inert(text))
export const tell = (line: string): void => void process.stderr.write(`${inert(oneLine(line))}\n`)

export function render(report: Report, { format }: Options): string {
  if (format === 'json') return toJson(report)
  // `inert` makes text longer, so it is applied to what is measured.
  if (format === 'markdown')
    return toMarkdown(report, {
      mostBytes: COMMENT_BYTES,
      links: { rules: RULES_PAGE },
      finish: inert,
    })
  return toText(report, {
    color:
      picocolors.isColorSupported && (process.stdout.isTTY || Boolean(process.env.FORCE_COLOR)),
  })
}
