// What the command line prints, and how it exits.
import { styleText } from 'node:util'
import { inert, oneLine } from '../common/escapes'
import type { Options } from '../config/options'
import type { Report } from '../policy/report'
import { toJson } from '../report/json'
import { COMMENT_BYTES, RULES_PAGE, toMarkdown } from '../report/markdown'
import { type Fixed, toFixText, toText } from '../report/text'

export { fixSummary } from '../report/text'

export const EXIT_CODES = { pass: 0, fail: 1, error: 2 }
/** How many characters of diff each format can use. The terminal prints everything. */
export const DIFF_BUDGETS = { json: 0, markdown: COMMENT_BYTES, text: Infinity }

export function print(text: string): void {
  process.stdout.write(inert(text))
}

/** One line on standard error, so that it stays out of a report that is piped on. */
export function tell(line: string): void {
  process.stderr.write(`${inert(oneLine(line))}\n`)
}

/** `fixed` is for `planward fix`, whose text ends with what it wrote. */
export function render(report: Report, { format }: Options, fixed?: Fixed): string {
  if (format === 'json') return toJson(report)
  // `inert` makes text longer, so it is applied to what is measured.
  if (format === 'markdown')
    return toMarkdown(report, {
      mostBytes: COMMENT_BYTES,
      links: { rules: RULES_PAGE },
      finish: inert,
    })
  // Node knows about terminals, `NO_COLOR` and `FORCE_COLOR`, and styles nothing where they say no.
  const color = styleText('bold', 'x') !== 'x'
  return fixed ? toFixText(report, fixed, color) : toText(report, { color })
}
