// The pieces of planward's sentences. Foreign text (an address, a value, a path, a name) enters a
// sentence only through `code`, so that no output can take it for markup or for a command.
import { fenceFor, oneLine, shorten } from './escapes'

/** A run of a sentence: plain words, something to be set as code, or words that must stand out. */
export type Span = { words: string } | { code: string } | { strong: Text }

/** A sentence whose parts are still apart, so that each output can set it in its own way. */
export class Text {
  constructor(readonly spans: Span[]) {}

  /** For errors, logs and JSON: code stands in backticks, and nothing else is marked. */
  toString(): string {
    return this.spans.map(plainSpan).join('')
  }
}

function plainSpan(span: Span): string {
  if ('words' in span) return span.words
  if ('strong' in span) return span.strong.toString()
  const fence = fenceFor(span.code, 1)
  return fence.length > 1 ? `${fence} ${span.code} ${fence}` : `${fence}${span.code}${fence}`
}

/** What can stand in a sentence. `false` and `undefined` leave nothing, as in `isMany && 'all '`. */
export type Piece = Text | string | number | false | undefined

function spansOf(piece: Piece): Span[] {
  if (piece instanceof Text) return piece.spans
  return piece === false || piece === undefined || piece === '' ? [] : [{ words: String(piece) }]
}

/** In planward's own words, backticks mark code. */
function ownSpans(words: string): Span[] {
  const spans = words.split('`').map((run, at) => (at % 2 === 0 ? { words: run } : { code: run }))
  return spans.filter((span) => span.words !== '')
}

/** Makes a sentence: text`${code(address)} lacks a \`moved\` block.` */
export function text(words: TemplateStringsArray, ...pieces: Piece[]): Text {
  return new Text(words.flatMap((own, at) => [...ownSpans(own), ...spansOf(pieces[at])]))
}

const LONGEST_CODE = 400

export function code(foreign: string): Text {
  return new Text([{ code: oneLine(shorten(foreign, LONGEST_CODE)) || ' ' }])
}

export function strong(piece: Piece): Text {
  return new Text([{ strong: text`${piece}` }])
}

export function capitalised({ spans }: Text): Text {
  const [first] = spans
  if (!first || !('words' in first)) return new Text(spans)
  return new Text(
    spans.with(0, { words: first.words.charAt(0).toUpperCase() + first.words.slice(1) }),
  )
}

export function joined(pieces: Piece[], separator: string): Text {
  const parts = pieces.map(spansOf).filter((spans) => spans.length > 0)
  return new Text(parts.flatMap((spans, at) => (at > 0 ? [{ words: separator }, ...spans] : spans)))
}

export function sentences(...pieces: Piece[]): Text {
  return joined(pieces, ' ')
}

/** "a, b and c", or past `most` items "a, b, c and 5 more". */
export function list(items: Piece[], most = 4, conjunction = 'and'): Text {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items
  return joined([joined(shown.slice(0, -1), ', '), shown.at(-1)], ` ${conjunction} `)
}

export function codeList(items: string[], most = 4, conjunction = 'and'): Text {
  // Only what is shown is escaped, since a list can have thousands of items.
  const pieces = items.map((item, at) => (at < most ? code(item) : item))
  return list(pieces, most, conjunction)
}

/** "1 resource", "2 resources". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`
}
