// The report for programs. Findings stay apart here, each with its id, however they are told.
import type { Finding, Report, StackReport } from '../policy/report'
import { present } from './blocks'
import { headline } from './headline'
import type { Failure } from './stacks'

const MOST_DETAILS = 50

function questionLines({ question }: Finding): string[] {
  if (!question) return []
  const { fix, ifSame, ifDifferent } = question
  return present(
    `If it is the same object: ${ifSame}`,
    fix && 'append' in fix && `Add this to ${fix.file}:\n${fix.append.trimEnd()}`,
    `If it is not: ${ifDifferent}`,
  )
}

/** All that a finding says, as plain text. `withFixes` adds the blocks that `fixes` holds too. */
export function fullMessage(finding: Finding, withFixes = false): string {
  const { message, details = [], snippets = [], advice, remarks } = finding
  const listed = details
    .slice(0, MOST_DETAILS)
    .map(({ text, depth = 0 }) => `${'  '.repeat(depth)}- ${text}`)
  const blocks = snippets.map(({ intro, hcl, pointer }) =>
    pointer && !withFixes ? pointer : `${intro}\n${hcl}`,
  )
  return [message, ...listed, ...questionLines(finding), ...blocks, advice, ...remarks]
    .map((part) => String(part ?? ''))
    .filter(Boolean)
    .join('\n')
}

export function errorMessage({ message, diagnostics, configuration }: Failure): string {
  const errors = diagnostics.map(({ summary, detail, place, cure }) => {
    const where = place ? `${place.file}:${place.line}: ` : ''
    return [where + summary, detail, cure].filter(Boolean).join('\n')
  })
  return present(message, configuration?.trimEnd(), ...errors).join('\n\n')
}

function findingJson(finding: Finding): object {
  const { id, rule, severity, addresses, place, blocks, approvedBy } = finding
  return {
    id,
    rule,
    severity,
    addresses,
    message: fullMessage(finding),
    file: place?.file,
    line: place?.line,
    atBase: place?.atBase,
    blocks,
    approvedBy,
  }
}

function stackJson(stack: StackReport): object {
  return {
    name: stack.name,
    directory: stack.directory,
    reason: stack.reason,
    inferred: stack.inferred,
    error: stack.error && errorMessage(stack.error),
    skippedBy: stack.skip?.by.map(({ by }) => by),
    follows: stack.follows,
    counts: stack.counts,
    findings: stack.findings.map(findingJson),
    moves: stack.moves.map(({ from, to, status, evidence }) => ({ from, to, status, evidence })),
    questions: stack.questions.map(({ from, candidates, why }) => ({ from, candidates, why })),
    explanations: stack.explanations.length > 0 ? stack.explanations : undefined,
    fixes: stack.fixes,
    warnings: stack.warnings.map(({ summary, detail, place }) => ({ summary, detail, ...place })),
    unchecked: stack.limits,
  }
}

/** Version 1 of the report's format. Fields may be added, and none is taken away. */
export function toJson(report: Report): string {
  const json = {
    version: 1,
    verdict: report.verdict,
    headline: headline(report),
    commit: report.commit ?? null,
    base: report.base ?? null,
    error: report.error,
    stacks: report.stacks.map(stackJson),
    unchecked: report.limits,
    answers: report.answers,
  }
  return `${JSON.stringify(json, null, 2)}\n`
}
