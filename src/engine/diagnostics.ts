// The engine's errors, without the source lines that it quotes: a line of a var-file can hold a secret.
import { stripVTControlCharacters } from 'node:util'
import type { Diagnostic } from '../common/errors'

export const MOST_DIAGNOSTICS = 20
const LAST_LINES = 12

/** Turns a file name as the engine gives it into a path in the repository. */
export type Locator = (file: string) => string | undefined

function diagnostic(
  summary: string,
  detail: string,
  file: string | undefined,
  line: number | undefined,
  locate: Locator,
): Diagnostic {
  const path = file === undefined ? undefined : locate(file)
  return { summary, detail: detail.trim(), place: path && line ? { file: path, line } : undefined }
}

interface Event {
  diagnostic?: {
    severity: string
    summary: string
    detail?: string
    address?: string
    range?: { filename: string; start: { line: number } }
  }
}

/** One line of `plan -json`. */
export function fromEvent(line: string, locate: Locator, level = 'error'): Diagnostic | undefined {
  if (!line.startsWith(`{"@level":"${level}"`)) return undefined
  try {
    const found = (JSON.parse(line) as Event).diagnostic
    const detail = [found?.address && `With ${found.address}.`, found?.detail]
      .filter(Boolean)
      .join('\n')
    return (
      found &&
      diagnostic(found.summary, detail, found.range?.filename, found.range?.start.line, locate)
    )
  } catch {
    return undefined
  }
}

const isQuotedSource = (line: string): boolean => /^\s*(?:\d+:|[├│]|on .* line \d+)/.test(line)

/** Standard error, for the commands that have no JSON output. */
export function fromText(output: string, locate: Locator): Diagnostic[] {
  const text = stripVTControlCharacters(output)
    .replaceAll('\r', '')
    .replace(/^[╷╵].*\n|^│ ?/gm, '')
  const sections = text
    .split(/^(?=(?:ERROR +)?(?:Error|Warning): )/m)
    .filter((section) => /^(?:ERROR +)?Error: /.test(section))
  const withoutSource = (lines: string[]): string =>
    lines
      .filter((line) => !isQuotedSource(line))
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
  if (sections.length === 0) {
    const last = withoutSource(text.trim().split('\n').slice(-LAST_LINES))
    return last ? [{ summary: 'Its last output', detail: last }] : []
  }
  return sections.slice(0, MOST_DIAGNOSTICS).map((section) => {
    // Terragrunt puts a level before each line of its own errors, and follows the engine's with lines that have one.
    const own = section.startsWith('ERROR')
      ? section.replace(/^ERROR (?:\d+ )?errors? occurred[^]*/m, '').replace(/^ERROR /gm, '')
      : section.replace(/^(?:ERROR|WARN|INFO) [^]*/m, '')
    const [first = '', ...rest] = own.split('\n')
    const [, file, line] = /^\s+on (.+?) line (\d+)/m.exec(own) ?? []
    return diagnostic(
      first.replace(/^.*?Error: /, ''),
      withoutSource(rest),
      file,
      Number(line),
      locate,
    )
  })
}
