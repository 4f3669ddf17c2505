import { type Finding, type Report, type StackReport } from '../policy/report'

const MOST_DETAILS = 50

/** All that a finding says, as plain text. `withFixes` adds the blocks that `fixes` holds too. */
export function fullMessage(
  { message, details = [], snippets = [], advice, remarks }: Finding,
  withFixes = false,
): string {
  const listed = details
    .slice(0, MOST_DETAILS)
    .map(({ text, depth = 0 }) => `${'  '.repeat(depth)}- ${text}`)
  const blocks = snippets.map(({ intro, hcl, pointer }) =>
    pointer && !withFixes ? pointer : `${intro}\n${hcl}`,
  )
  return [message, ...listed, ...blocks, advice, ...remarks]
    .map((part) => String(part ?? ''))
    .filter(Boolean)
    .join('\n')
}

export function errorMessage({ message, diagnostics }: NonNullable<StackReport['error']>): string {
  const spell = diagnostics.map(({ summary, detail, place, cure }) =>
    [`${place ? `${place.file}:${place.line}: ` : ''}${summary}`, detail, cure]
      .filter(Boolean)
      .join('\n'),
  )
  return [message, ...spell].join('\n\n')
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

/** Version 1 of the report's format. Fields may be added, and none is taken away. */
export function toJson({ verdict, commit, base, error, stacks, limits, answers }: Report): string {
  const stackJson = (stack: StackReport): object => ({
    name: stack.name,
    directory: stack.directory,
    reason: stack.reason,
    error: stack.error && errorMessage(stack.error),
    counts: stack.counts,
    findings: stack.findings.map(findingJson),
    moves: stack.moves.map(({ from, to, status, evidence }) => ({ from, to, status, evidence })),
    questions: stack.questions.map(({ from, candidates, why }) => ({ from, candidates, why })),
    fixes: stack.fixes,
    unchecked: stack.limits,
  })
  return `${JSON.stringify({ version: 1, verdict, commit: commit ?? null, base: base ?? null, error, stacks: stacks.map(stackJson), unchecked: limits, answers }, null, 2)}\n`
}
