// Messages are plain sentences that are also valid Markdown. That holds as long as every piece of
// foreign text (an address, a value, a path, a name) enters them through `code`.

// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g
const NAMED_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

export function unicodeEscape(character: string): string {
  const point = character.codePointAt(0) ?? 0
  return (
    NAMED_ESCAPES[character] ?? (point > 0xffff ? `\\U${point.toString(16).padStart(8, '0')}` : `\\u${point.toString(16).padStart(4, '0')}`)
  )
}

/** Spells out line breaks, terminal escapes and direction overrides. */
export function oneLine(text: string): string {
  return text.replace(INVISIBLE, unicodeEscape)
}

/** A run of backticks that is longer than any in the text. */
export function fenceFor(text: string, shortest: number): string {
  const longest = text.includes('`') ? (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0) : 0
  return '`'.repeat(Math.max(shortest, longest + 1))
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text
}

export function code(text: string): string {
  const line = oneLine(shorten(text, 400)) || ' '
  const fence = fenceFor(line, 1)
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`
}

export function list(items: string[], most = 4, conjunction = 'and'): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}` : (shown[0] ?? '')
}

export function codeList(items: string[], most = 4, conjunction = 'and'): string {
  return list(
    items.map((item, index) => (index < most ? code(item) : item)),
    most,
    conjunction,
  )
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

/**
 * Keeps a CI runner from reading text as commands. Inside JSON and HCL strings the escapes mean the same
 * characters, so reports and blocks stay exact.
 */
export function inert(text: string): string {
  const safe = text.replaceAll('##[', '#\\u0023[')
  return safe.includes('::') ? safe.replace(/^([^\S\n]*)::/gm, '$1\\u003a:') : safe
}
