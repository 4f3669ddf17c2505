// What needs no token: inputs, the log, annotations, outputs and the job summary.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import * as core from '@actions/core'
import { type Place, ReviewError } from '../common/errors'
import { inert, oneLine, shorten } from '../common/escapes'
import { type Options, type OUTPUTS, readOptions } from '../config/options'
import { RULES, type Severity } from '../config/rules'
import {
  allFindings,
  type Finding,
  hasChanges,
  isSkipped,
  type Report,
  type StackReport,
  totalCounts,
  worstFirst,
} from '../policy/report'
import { headline } from '../report/headline'
import { errorMessage, fullMessage, toJson } from '../report/json'
import { diffText, toText } from '../report/text'

/** GitHub drops a larger summary whole. */
export const SUMMARY_BYTES = 1_000_000
/** The runner shows this many of each severity. */
const MOST_ANNOTATIONS = 10
const LONGEST_ANNOTATION = 4000

export function log(text: string): void {
  core.info(inert(text))
}

export function warn(text: string): void {
  core.warning(inert(text), { title: 'planward' })
}

export function fail(text: string): void {
  core.setFailed(inert(text))
}

export function setOutput(name: keyof typeof OUTPUTS, value: string | number | boolean): void {
  core.setOutput(name, value)
}

/** A wrong input must still turn the status red, so the others are read all the same. */
export function readInputs(): { options: Options; problem: ReviewError | undefined } {
  let problem: ReviewError | undefined
  const options = readOptions('action', (name, spec) => {
    const given = core.getInput(name)
    try {
      if (given) spec.parse(given, name)
      return given
    } catch (error) {
      if (!(error instanceof ReviewError)) throw error
      problem ??= error
      return undefined
    }
  })
  return { options, problem }
}

/** Writes a file that outlives the step, and names it in `report-file`. */
export function writeReportFile(name: string, text: string): void {
  const file = path.join(
    fs.mkdtempSync(path.join(process.env.RUNNER_TEMP ?? os.tmpdir(), 'planward-report-')),
    name,
  )
  fs.writeFileSync(file, text)
  setOutput('report-file', file)
}

/** A message that GitHub shows beside a line of the pull request. */
interface Annotation {
  level: Severity
  title: string
  /** Made only for the few annotations that are shown. */
  text: () => string
  place: Place | undefined
}

/** One for each of the engine's errors and warnings, or one for the stack where it gave none. */
function annotationsOfStack({ name, error, warnings }: StackReport): Annotation[] {
  const warned = warnings.map(({ summary, detail, place }): Annotation => ({
    level: 'warning',
    title: `${name}: ${summary}`,
    text: () => detail || summary,
    place,
  }))
  if (!error) return warned
  const each = error.diagnostics.length > 0 ? error.diagnostics.map((one) => [one]) : [[]]
  return each.map((diagnostics) => ({
    level: 'error',
    title: `${name}: could not be reviewed`,
    text: () => errorMessage({ ...error, diagnostics }),
    place: diagnostics[0]?.place,
  }))
}

function annotationOfFinding(finding: Finding): Annotation {
  const { severity, blocks, rule, place } = finding
  return {
    level: severity === 'error' && !blocks ? 'warning' : severity,
    title: `planward: ${RULES[rule].title.replaceAll('`', '')}`,
    text: () => fullMessage(finding, true),
    place,
  }
}

function annotate(report: Report): void {
  const failed = report.stacks.filter((stack) => stack.error && !isSkipped(stack))
  const all = [
    ...failed.flatMap(annotationsOfStack),
    ...allFindings(report).sort(worstFirst).map(annotationOfFinding),
    ...report.stacks.filter((stack) => !stack.error).flatMap(annotationsOfStack),
  ]
  for (const [level, annotations] of Map.groupBy(all, (one) => one.level))
    for (const { title, text, place } of annotations.slice(0, MOST_ANNOTATIONS))
      core[level](inert(shorten(text(), LONGEST_ANNOTATION)), {
        title: inert(oneLine(title)),
        file: place?.file,
        startLine: place?.atBase ? undefined : place?.line,
      })
}

/** The log has no limit, so it is where the whole diff is kept. */
function showInLog(report: Report): void {
  for (const stack of report.stacks) {
    const diff = diffText(stack)
    if (diff === '') continue
    core.startGroup(inert(`Plan for ${oneLine(stack.name)}`))
    log(diff)
    core.endGroup()
  }
  log(toText(report, { color: false, withDiffs: false }))
}

/** `summary` is Markdown of at most `SUMMARY_BYTES`. */
export async function deliverToRunner(report: Report, summary: string): Promise<void> {
  const counts = totalCounts(report)
  if (report.verdict !== 'pass') fail(report.error ?? headline(report))
  showInLog(report)
  annotate(report)
  setOutput('verdict', report.verdict)
  setOutput('headline', headline(report))
  setOutput('has-changes', hasChanges(report))
  setOutput('to-add', counts.create)
  setOutput('to-change', counts.update)
  setOutput('to-replace', counts.replace)
  setOutput('to-destroy', counts.destroy)
  writeReportFile('report.json', toJson(report))
  await core.summary.addRaw(summary).write()
}
