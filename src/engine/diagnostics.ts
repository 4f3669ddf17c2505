// Reads what the engines print. Source lines that they quote are left out, since a line of a
// var-file can hold a secret.
import { stripVTControlCharacters } from 'node:util'
import type { Diagnostic } from '../common/errors'
import { embeddedJson } from '../plan/json'

const MOST_DIAGNOSTICS = 20
const LAST_LINES = 12
const LAST_CHARACTERS = 200_000

/** Turns a file name as the engine gives it into a path in the repository. */
export type Locator = (file: string) => string | undefined

function placeOf(
  file: string | undefined,
  line: number | undefined,
  locate: Locator,
): Diagnostic['place'] {
  const path = file === undefined ? undefined : locate(file)
  return path && line ? { file: path, line } : undefined
}

/** One line of `plan -json`. */
interface Event {
  '@message'?: string
  diagnostic?: {
    summary: string
    detail?: string
    address?: string
    range?: { filename: string; start: { line: number } }
  }
}

function fromEvent(line: string, locate: Locator): Diagnostic {
  const event = embeddedJson(line) as Event | undefined
  // An error that cannot be read is still an error.
  if (!event?.diagnostic)
    return { summary: event?.['@message'] ?? 'Unreadable message', detail: '' }
  const { summary, detail = '', address, range } = event.diagnostic
  return {
    summary,
    detail: (address ? `With ${address}.\n${detail}` : detail).trim(),
    place: placeOf(range?.filename, range?.start.line, locate),
  }
}

/** The errors or the warnings in the output of `plan -json`, each once. */
export function fromEvents(output: string, level: 'error' | 'warn', locate: Locator): Diagnostic[] {
  const found = new Map<string, Diagnostic>()
  for (const [line] of output.matchAll(new RegExp(`\\{"@level":"${level}".*`, 'g'))) {
    const diagnostic = fromEvent(line, locate)
    // A deprecated argument is warned of once for each instance of its block.
    const repeats = level === 'warn' && diagnostic.place
    found.getOrInsert(
      JSON.stringify(repeats ? [diagnostic.summary, repeats] : diagnostic),
      diagnostic,
    )
    if (found.size === MOST_DIAGNOSTICS) break
  }
  return [...found.values()]
}

function withoutSource(lines: string[]): string {
  const isQuoted = (line: string): boolean => /^\s*(?:\d+:|[├│]|on .* line \d+)/.test(line)
  const kept = lines.filter((line) => !isQuoted(line))
  return kept
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}

function fromSection(section: string, locate: Locator): Diagnostic {
  // Terragrunt puts a level before each line of its own errors, and follows the engine's with
  // lines that have one.
  const own = section.startsWith('ERROR')
    ? section.replace(/^ERROR (?:\d+ )?errors? occurred[^]*/m, '').replace(/^ERROR /gm, '')
    : section.replace(/^(?:ERROR|WARN|INFO) [^]*/m, '')
  const [first = '', ...rest] = own.split('\n')
  const [, file, line] = /^\s+on (.+?) line (\d+)/m.exec(own) ?? []
  return {
    summary: first.replace(/^.*?Error: /, ''),
    detail: withoutSource(rest),
    place: placeOf(file, Number(line), locate),
  }
}

/** The errors in standard error, for the commands that have no JSON output. */
export function fromText(output: string, locate: Locator): Diagnostic[] {
  const text = stripVTControlCharacters(output.slice(-LAST_CHARACTERS))
    .replaceAll('\r', '')
    .replace(/^[╷╵].*\n|^│ ?/gm, '')
  const sections = text
    .split(/^(?=(?:ERROR +)?(?:Error|Warning): )/m)
    .filter((section) => /^(?:ERROR +)?Error: /.test(section))
  if (sections.length > 0) {
    return sections.slice(0, MOST_DIAGNOSTICS).map((section) => fromSection(section, locate))
  }
  const last = withoutSource(text.trim().split('\n').slice(-LAST_LINES))
  return last ? [{ summary: 'Its last output', detail: last }] : []
}

/**
 * The JSON object whose first key is `firstKey`, out of a command's output. Terragrunt's hooks and
 * `run_cmd` print to the same stream, before it and after it.
 */
export function documentIn(output: string, firstKey: string): string | undefined {
  const opening = new RegExp(`\\{(\\r?\\n *)?"${firstKey}"`).exec(output)
  if (!opening) return undefined
  // An indented document ends with a brace at the start of a line, and any other with its line.
  const closing = opening[1] ? '\n}' : '\n'
  const end = output.indexOf(closing, opening.index)
  return output.slice(opening.index, end < 0 ? undefined : end + closing.length)
}
