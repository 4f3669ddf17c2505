// What is said about whole stacks: their counts, their errors, and the order in which to apply them.
import { groupBy, type Some, unique } from '../common/collections'
import type { Diagnostic } from '../common/errors'
import { oneLine } from '../common/escapes'
import { code, codeList, count, joined, list, strong, text, type Text } from '../common/prose'
import { RULES } from '../config/rules'
import {
  isSkipped,
  type Report,
  type Signoff,
  type StackReport,
  worstFirst,
} from '../policy/report'
import { type Block, type Cell, fold, lazy, paragraph, present } from './blocks'
import { spellCounts } from './headline'

/** Why a stack could not be reviewed. `configuration` is YAML that would settle how to plan it. */
export type Failure = NonNullable<StackReport['error']>

const MOST_DIAGNOSTICS = 5

export function worstStacksFirst({ stacks }: Report): StackReport[] {
  const losses = ({ counts }: StackReport): number => counts.destroy + counts.replace
  const byFindings = ({ findings: [a] }: StackReport, { findings: [b] }: StackReport): number =>
    a && b ? worstFirst(a, b) : Number(!a) - Number(!b)
  return stacks.toSorted(
    (a, b) => Number(!a.error) - Number(!b.error) || byFindings(a, b) || losses(b) - losses(a),
  )
}

function isQuiet(stack: StackReport): boolean {
  return !stack.error && !stack.hasChanges && stack.findings.every((finding) => finding.isGeneral)
}

/** "2 to add and 1 to change", or why there are no counts. */
export function outcomeOf(stack: StackReport): string {
  if (stack.error) return isSkipped(stack) ? 'skipped' : 'could not be reviewed'
  return stack.hasChanges ? spellCounts(stack.counts) || 'only outputs change' : 'no changes'
}

function remarksOn(stack: StackReport): Text {
  const { counts, findings, error } = stack
  if (error) return strong(outcomeOf(stack))
  const own = findings.filter((finding) => !finding.isGeneral)
  const open = own.filter((finding) => finding.severity !== 'notice')
  const others = { moved: counts.move, imported: counts.import, forgotten: counts.forget }
  return joined(
    [
      ...unique(open.map(({ rule }) => RULES[rule].title.replaceAll('`', ''))),
      own.some((finding) => finding.approvedBy.length > 0) && 'approved',
      ...Object.entries(others).map(([verb, amount]) => amount > 0 && `${amount} ${verb}`),
      stack.hasChanges && spellCounts(counts) === '' && outcomeOf(stack),
    ],
    ', ',
  )
}

function countsTable(stacks: StackReport[]): Block {
  const hasRemarks = stacks.some((stack) => remarksOn(stack).spans.length > 0)
  const numbers = ['add', 'change', 'replace', 'destroy'].map((title) => ({
    title: text`${title}`,
    isNumber: true,
  }))
  const cellsOf = (stack: StackReport): Cell[] => {
    const { create, update, replace, destroy } = stack.counts
    return present(
      code(stack.name),
      ...[create, update].map((amount) => text`${amount > 0 && amount}`),
      ...[replace, destroy].map((amount) => text`${amount > 0 && strong(amount)}`),
      hasRemarks && remarksOn(stack),
    ).map((words) => [[words]])
  }
  return {
    kind: 'table',
    columns: [{ title: text`stack` }, ...numbers, ...(hasRemarks ? [{ title: text`notes` }] : [])],
    rows: lazy(stacks, cellsOf),
  }
}

/**
 * One line where the stacks have the same counts, and otherwise a table. That goes in a fold where
 * the table of changes compares the stacks already.
 */
export function countBlocks(report: Report, isCompared: boolean): Block[] {
  const planned = worstStacksFirst(report).filter((stack) => !stack.isUnplanned)

  const busy = planned.filter((stack) => !isQuiet(stack))
  const quiet = planned.filter(isQuiet).map(({ name }) => name)
  const [outcome, ...others] = unique(busy.map(outcomeOf))
  const isOneLine = others.length === 0 && busy.length <= 4
  const names = codeList(busy.map(({ name }) => name))
  const line = joined(
    [
      isOneLine &&
        busy.some(({ error }) => !error) &&
        text`In ${busy.length > 1 && 'each of '}${names}: ${outcome}.`,
      quiet.length > 0 && text`No changes in ${codeList(quiet, 10)}.`,
    ],
    ' ',
  )
  const table = isCompared ? fold('Counts for each stack', countsTable(busy)) : countsTable(busy)
  return present(!isOneLine && table, line.spans.length > 0 && paragraph(line))
}

/** "Apply in this order: `core`, then `app` and `jobs`", where stacks read each other's new outputs. */
export function applyOrder({ stacks }: Report): Text | undefined {
  const needs = new Map<string, string[]>()
  for (const { name, follows = [] } of stacks) {
    for (const { stack } of follows) needs.getOrInsert(stack, [])
    if (follows.length > 0)
      needs.set(
        name,
        follows.map(({ stack }) => stack),
      )
  }
  const steps: Text[] = []
  while (needs.size > 0) {
    const free = [...needs.keys()].filter((name) => !needs.get(name)?.some((one) => needs.has(one)))
    // Stacks that read each other in a circle have no order among themselves.
    const step = free.length > 0 ? free : [...needs.keys()]
    for (const name of step) needs.delete(name)
    steps.push(codeList(step, 20))
  }
  if (steps.length === 0) return undefined
  return text`${strong('Apply in this order:')} ${joined(steps, ', then ')}. The later plans use the outputs that the earlier ones will have.`
}

/** One of the engine's errors or warnings, in its own words. */
export function diagnosticBlocks(kind: string, { summary, detail, place }: Diagnostic): Block[] {
  const words = `${kind}: ${summary}\n\n${detail}`.split('\n').map(oneLine).join('\n')
  return present(place && paragraph(text`In `, { place }, text`:`), {
    kind: 'code',
    language: 'text',
    text: words,
  })
}

function signoffWords({ by, reason, isAuthor }: Signoff): Text {
  return text`${code(by)}${isAuthor && ' (the author)'}${reason && text`: ${code(reason)}`}`
}

function skipBlocks(stacks: Some<StackReport>, offersApproval: boolean): Block[] {
  const [{ skip }] = stacks
  const it = stacks.length > 1 ? 'they do' : 'it does'
  if (skip && skip.by.length > 0) {
    const who = list(skip.by.map(signoffWords))
    return [paragraph(text`Skipped by ${who}. ${strong(`Nobody has seen what ${it}.`)}`)]
  }
  if (!skip || !offersApproval) return []
  return [
    paragraph(
      text`In an emergency, ${skip.approvers} can let this commit merge without knowing what ${it}:`,
    ),
    { kind: 'command', name: 'skip', ids: stacks.flatMap((stack) => stack.skip?.id ?? []) },
  ]
}

function failureSection(stacks: Some<StackReport>, offersApproval: boolean): Block[] {
  const { message = '', diagnostics = [], configuration }: Partial<Failure> = stacks[0].error ?? {}
  const shown = diagnostics.slice(0, MOST_DIAGNOSTICS)
  const names = codeList(
    stacks.map(({ name }) => name),
    3,
  )
  const title = isSkipped(stacks[0])
    ? text`⚠️ ${names}: skipped, and not reviewed`
    : text`❌ ${names}: could not be reviewed`
  const errors = shown.flatMap(({ cure, ...diagnostic }, at) => [
    ...diagnosticBlocks('Error', diagnostic),
    ...(cure && cure !== shown[at + 1]?.cure ? [paragraph({ sentence: cure })] : []),
  ])
  const more = diagnostics.length - shown.length
  return present(
    { kind: 'heading', level: 3, line: [title] },
    paragraph({ sentence: message }),
    configuration !== undefined && { kind: 'code', language: 'yaml', text: configuration },
    ...errors,
    more > 0 && paragraph(text`The JSON report has ${count(more, 'more error')}.`),
    ...skipBlocks(stacks, offersApproval),
  )
}

/** Stacks that fail in the same way share a section. */
export function failureSections({ stacks }: Report, offersApproval: boolean): Block {
  const keyOf = ({ error, skip }: StackReport): string | undefined =>
    error && JSON.stringify([error, skip?.by, skip?.approvers])
  const groups = [...groupBy(stacks, keyOf).values()]
  const sections = lazy(groups, (same) => failureSection(same, offersApproval))
  return { kind: 'sections', noun: 'error', sections }
}
