// Markdown's own syntax, and what keeps foreign text from being read as part of it.
import type { Place } from '../common/errors'
import { fenceFor, oneLine } from '../common/escapes'
import { code, type Span, Text } from '../common/prose'

/** Where the report's links lead. */
export interface Links {
  /** The repository's page, and the commits whose files the lines are from. */
  source?: { url: string; head: string | undefined; base: string | undefined }
  run?: string
  /** The page that explains the rules. */
  rules: string
}

function markSpan(span: Span): string {
  if ('words' in span) return span.words.replace(/[\\`*_[\]<>~&]/g, '\\$&')
  return 'strong' in span ? `**${markdown(span.strong)}**` : new Text([span]).toString()
}

export function markdown({ spans }: Text): string {
  return spans.map(markSpan).join('')
}

export function fenced(language: string, text: string): string {
  const fence = fenceFor(text, 3)
  return `${fence}${language}\n${text.replace(/\r\n?/g, '\n').trimEnd()}\n${fence}`
}

/** `summary` is HTML, so it must hold no foreign text. */
export function folded(summary: string, body: string): string {
  if (body === '') return ''
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
}

/** A bar ends a table's cell even inside a code span, unless a backslash that is not itself escaped stands before it. */
export function cell(text: string): string {
  return text.replace(/\\*\|/g, (run) =>
    run.length % 2 === 0 ? `\\${run.slice(0, -1)}\\|` : `${run.slice(0, -1)}\\|`,
  )
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}

/** The whole path is shown, since a repository has many a `main.tf`. */
export function placeLink(place: Place, { source }: Links): string {
  const commit = place.atBase ? source?.base : source?.head
  const label = `${code(`${place.file}:${place.line}`)}${place.atBase ? ' at base' : ''}`
  if (!source || !commit || /[`[\]]/.test(place.file)) return label
  const path = encodeURI(oneLine(place.file).toWellFormed()).replace(
    /[()#?]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  )
  return `[${label}](${source.url}/blob/${commit}/${path}#L${place.line})`
}
