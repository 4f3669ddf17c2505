// Keeps foreign text from acting on a terminal, a CI runner or a Markdown fence.

// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g
const NAMED_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

export function unicodeEscape(character: string): string {
  const point = character.codePointAt(0) ?? 0
  return (
    NAMED_ESCAPES[character] ??
    (point > 0xffff
      ? `\\U${point.toString(16).padStart(8, '0')}`
      : `\\u${point.toString(16).padStart(4, '0')}`)
  )
}

/** Spells out line breaks, terminal escapes and direction overrides. */
export function oneLine(text: string): string {
  return text.replace(INVISIBLE, unicodeEscape)
}

/** A run of backticks that is longer than any in the text. */
export function fenceFor(text: string, shortest: number): string {
  const longest = text.includes('`')
    ? (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
    : 0
  return '`'.repeat(Math.max(shortest, longest + 1))
}

export function shorten(text: string, length: number): string {
  return text.length > length
    ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
    : text
}

/**
 * Keeps a CI runner from reading text as commands. Inside JSON and HCL strings the escapes mean the same
 * characters, so reports and blocks stay exact.
 */
export function inert(text: string): string {
  const safe = text.replaceAll('##[', '#\\u0023[')
  return safe.includes('::') ? safe.replace(/^([^\S\n]*)::/gm, '$1\\u003a:') : safe
}
