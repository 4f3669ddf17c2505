// What needs no token: inputs, the log, annotations, outputs and the job summary.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import * as core from '@actions/core'
import { ReviewError } from '../common/errors'
import { inert, oneLine } from '../common/escapes'
import { type Options, type OUTPUTS, readOptions } from '../config/options'
import { RULES } from '../config/rules'
import { allFindings, hasChanges, type Report, totalCounts, worstFirst } from '../policy/report'
import { headline } from '../report/headline'
import { errorMessage, fullMessage, toJson } from '../report/json'
import { diffText, toText } from '../report/text'

/** GitHub drops a larger summary whole. */
export const SUMMARY_BYTES = 1_000_000
/** The runner shows this many of each severity. */
const MOST_ANNOTATIONS = 10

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

function annotate(report: Report): void {
  const annotators = { error: core.error, warning: core.warning, notice: core.notice }
  const errors = report.stacks.flatMap(({ name, error }) =>
    (error?.diagnostics.length ? error.diagnostics : error ? [undefined] : []).map(
      (diagnostic) => ({
        level: 'error' as const,
        title: `${name}: could not be reviewed`,
        text: errorMessage({
          message: error?.message ?? '',
          diagnostics: diagnostic ? [diagnostic] : [],
        }),
        place: diagnostic?.place,
      }),
    ),
  )
  const findings = allFindings(report)
    .sort(worstFirst)
    .map((finding) => ({
      level:
        finding.severity === 'error' && !finding.blocks ? ('warning' as const) : finding.severity,
      title: `planward: ${RULES[finding.rule].title.replaceAll('`', '')}`,
      text: fullMessage(finding, true).slice(0, 4000),
      place: finding.place,
    }))
  for (const [level, annotator] of Object.entries(annotators)) {
    for (const { title, text, place } of [...errors, ...findings]
      .filter((one) => one.level === level)
      .slice(0, MOST_ANNOTATIONS)) {
      annotator(inert(text), {
        title: inert(oneLine(title)),
        file: place?.file,
        startLine: place?.atBase ? undefined : place?.line,
      })
    }
  }
}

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

export async function deliverToRunner(report: Report, summary: string): Promise<void> {
  const counts = totalCounts(report)
  if (report.verdict !== 'pass') fail(report.error ?? headline(report))
  showInLog(report)
  annotate(report)
  setOutput('verdict', report.verdict)
  setOutput('has-changes', hasChanges(report))
  setOutput('to-add', counts.create)
  setOutput('to-change', counts.update)
  setOutput('to-replace', counts.replace)
  setOutput('to-destroy', counts.destroy)
  writeReportFile('report.json', toJson(report))
  await core.summary.addRaw(summary).write()
}
