// The document for a terminal or a log, where the last lines are read first: the whole diff, the
// changes, the findings with the worst last, and then the verdict and what to do.
import { unique } from '../common/collections'
import { oneLine } from '../common/escapes'
import { codeList, count, text, type Text } from '../common/prose'
import { allFindings, type Finding, type Report, type StackReport } from '../policy/report'
import { present } from './blocks'
import { documentOf } from './document'
import { findingGroups, hasFix } from './finding-groups'
import { worstStacksFirst } from './stacks'
import { type Style, TextWriter } from './text-blocks'

/** What `planward fix` has done. */
export interface Fixed {
  /** The files that it wrote. */
  written: string[]
  /** The old addresses of the questions whose block it wrote. */
  answered?: string[]
}

const SIGN_STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '~': 'yellow' }

/** One stack's whole diff. Empty where nothing changes. */
export function diffText({ name, diffs }: StackReport, color = false): string {
  if (diffs.length === 0) return ''
  const writer = new TextWriter(color)
  const paint = (line: string): string => {
    const style = SIGN_STYLES[line.charAt(0)]
    return style ? writer.paint(style, line) : line
  }
  const parts = diffs.map(({ lines }) => (color ? lines.map(paint) : lines).join('\n'))
  return [writer.paint(['bold', 'underline'], `Plan for ${oneLine(name)}`), ...parts].join('\n\n')
}

function nextSteps(report: Report): Text[] {
  const blocking = allFindings(report).filter((finding) => finding.blocks)
  const questions = findingGroups(report).filter(
    ({ finding }) => finding.blocks && finding.question,
  ).length
  const rest = blocking.filter((finding) => !finding.question && !hasFix(finding)).length
  const files = unique(report.stacks.flatMap(({ fixes }) => fixes.map(({ file }) => file)))
  const hasFixes = blocking.some(hasFix)
  return present(
    report.verdict === 'error' && text`Mend the error above, and review again.`,
    hasFixes &&
      files.length > 0 &&
      text`Run \`planward fix\` to write the fix to ${codeList(files)}.`,
    hasFixes && files.length === 0 && text`Make the fix above by hand, and review again.`,
    questions > 0 &&
      text`Answer ${count(questions, 'question')} above; \`planward fix\` asks in a terminal.`,
    rest > 0 &&
      text`${count(rest, 'finding has', 'findings have')} no fix. Change the code, or have ${rest === 1 ? 'it' : 'them'} approved on the pull request.`,
  )
}

export function toText(
  report: Report,
  { color, withDiffs = true }: { color: boolean; withDiffs?: boolean },
): string {
  const writer = new TextWriter(color)
  const { heading, counts, blockers, changes, remarks, notes } = documentOf(report, false)
  const diffs = withDiffs ? worstStacksFirst(report).reverse() : []
  const verdict = writer.paint(
    ['bold', report.verdict === 'pass' ? 'green' : 'red'],
    `${report.verdict.toUpperCase()}: ${heading}`,
  )
  const parts = [
    ...diffs.map((stack) => diffText(stack, color)),
    writer.blocks([...notes, ...changes, ...remarks, ...blockers, ...counts]),
    [verdict, ...nextSteps(report)].join('\n'),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

/** Whether `fix` has written what a finding asks for. */
function isFixed(finding: Finding, stack: StackReport, { written, answered = [] }: Fixed): boolean {
  if (finding.question) return finding.addresses.every((address) => answered.includes(address))
  const { moves = [], rule } = finding
  const isWritten = moves.every(({ fix }) => fix !== undefined)
  return (
    written.length > 0 && !stack.error && rule === 'missing-moved' && moves.length > 0 && isWritten
  )
}

function withoutFixed(report: Report, fixed: Fixed): Report {
  const stacks = report.stacks.map((stack) => ({
    ...stack,
    findings: stack.findings.filter((finding) => !isFixed(finding, stack, fixed)),
  }))
  return { ...report, stacks }
}

/** The last line of `planward fix`. */
export function fixSummary(report: Report, fixed: Fixed): string {
  const blocking = allFindings(withoutFixed(report, fixed)).filter((finding) => finding.blocks)
  const left = blocking.length
  const rest = left > 0 && ` ${count(left, 'finding still blocks', 'findings still block')}.`
  if (fixed.written.length > 0)
    return String(text`Wrote ${codeList(fixed.written, Infinity)}.${rest} Review again to confirm.`)
  if (blocking.some((finding) => finding.question))
    return 'Nothing was written, since the question above is open. Run `planward fix` in a terminal to answer it, or add the block by hand.'
  return String(
    text`There is nothing to write. \`fix\` adds only \`moved\` blocks that work as the code stands.${rest}`,
  )
}

/** For `planward fix`: what it could not mend, and then what it wrote. The plan is out of date by now. */
export function toFixText(report: Report, fixed: Fixed, color: boolean): string {
  const writer = new TextWriter(color)
  const { blockers } = documentOf(withoutFixed(report, fixed), false)
  const fixes = fixed.written.length > 0 ? report.stacks.flatMap((stack) => stack.fixes) : []
  const written = fixes.map((fix) =>
    'append' in fix
      ? writer.blocks([
          { kind: 'heading', level: 4, line: [text`Added to ${codeList([fix.file])}:`] },
          { kind: 'code', language: 'hcl', text: fix.append },
        ])
      : String(
          text`Corrected ${codeList([`${fix.file}:${fix.line}`])} to ${codeList([fix.with])}.`,
        ),
  )
  const parts = [
    writer.blocks(blockers),
    ...written,
    writer.paint('bold', fixSummary(report, fixed)),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}
