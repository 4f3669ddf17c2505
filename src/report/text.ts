import picocolors from 'picocolors'
import { unique } from '../common/collections'
import { oneLine } from '../common/escapes'
import { codeList, count } from '../common/prose'
import type { Report, StackReport } from '../policy/report'
import { isQuiet, type Told, toldOnce, worstStacksFirst } from './finding-groups'
import { headline, spellCounts } from './headline'
import { errorMessage, fullMessage } from './json'

type Colors = ReturnType<typeof picocolors.createColors>

const indent = (text: string): string =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line && `  ${oneLine(line)}`)
    .join('\n')

export function diffText(
  { name, diffs, undiffed, cosmetic }: StackReport,
  colors = picocolors.createColors(false),
): string {
  const paints: Record<string, (text: string) => string> = {
    '+': colors.green,
    '-': colors.red,
    '~': colors.yellow,
  }
  const paint = (line: string): string => paints[line.charAt(0)]?.(line) ?? line
  const parts = [
    ...diffs.map(({ lines: [heading = '', ...lines] }) =>
      [colors.bold(paint(heading)), ...lines.map(paint)].join('\n'),
    ),
    undiffed > 0 && `… and ${count(undiffed, 'more change')}`,
    cosmetic.length > 0 && `Only tags, empty values or formatting change in ${codeList(cosmetic)}.`,
  ].filter(Boolean)
  return parts.length === 0
    ? ''
    : [colors.bold(colors.underline(`Plan for ${oneLine(name)}`)), ...parts].join('\n\n')
}

function findingText(told: Told, colors: Colors): string {
  const { finding } = told[0]
  const { severity, rule, place, isGeneral } = finding
  const paint = { error: colors.red, warning: colors.yellow, notice: colors.cyan }[severity]
  const where = [
    !isGeneral && unique(told.map(({ stack }) => stack.name)).join(', '),
    place && `${place.file}:${place.line}${place.atBase ? ' at base' : ''}`,
  ].filter(Boolean)
  const body = fullMessage(finding, true)
  const moves = (finding.moves ?? [])
    .slice(0, 20)
    .map(({ from, to, status, evidence }) => `${from} -> ${to} (${status}): ${evidence.join('; ')}`)
  return [
    `${paint(colors.bold(`${severity}: ${rule}`))} ${colors.dim(oneLine(where.join(' · ')))}`,
    indent(body),
    ...moves.map((line) => colors.dim(indent(line))),
  ].join('\n')
}

/** For a terminal, where the last lines are read first: diffs, then findings with the worst last, then the verdict. */
export function toText(
  report: Report,
  { color, withDiffs = true }: { color: boolean; withDiffs?: boolean },
): string {
  const colors = picocolors.createColors(color)
  const stacks = worstStacksFirst(report)
  const outcome = (stack: StackReport): string =>
    stack.error
      ? 'could not be reviewed'
      : isQuiet(stack)
        ? 'no changes'
        : spellCounts(stack.counts) || 'only outputs change'
  const limits = unique([...report.limits, ...stacks.flatMap((stack) => stack.limits)])
  const paint = report.verdict === 'pass' ? colors.green : colors.red
  const parts = [
    ...(withDiffs ? stacks.toReversed().map((stack) => diffText(stack, colors)) : []),
    limits.map((limit) => colors.dim(`Not checked: ${limit}`)).join('\n'),
    report.answers.join('\n'),
    ...toldOnce(report)
      .reverse()
      .map((told) => findingText(told, colors)),
    ...stacks.map(
      ({ name, error }) =>
        error &&
        `${colors.red(colors.bold(`error: ${oneLine(name)}`))}\n${indent(errorMessage(error))}`,
    ),
    report.error,
    stacks
      .filter((stack) => !stack.isUnplanned)
      .map((stack) => `${oneLine(stack.name)}: ${outcome(stack)}`)
      .join('\n'),
    paint(colors.bold(`${report.verdict.toUpperCase()}: ${headline(report)}`)),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}
