import type { Place } from '../common/errors'
import { fenceFor, oneLine } from '../common/escapes'
import { basename } from '../common/paths'
import { code, count, type Span, Text } from '../common/prose'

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
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
}

/** A bar ends a table's cell even inside a code span, unless a backslash that is not itself escaped stands before it. */
export function cell(text: string): string {
  return text.replace(/\\*\|/g, (run) =>
    run.length % 2 === 0 ? `\\${run.slice(0, -1)}\\|` : `${run.slice(0, -1)}\\|`,
  )
}

export function bullets(lines: string[], most: number, total = lines.length): string {
  const shown = total > most + 1 ? lines.slice(0, most) : lines
  const rest = total > shown.length ? [`… and ${total - shown.length} more`] : []
  return [...shown, ...rest].map((line) => line.replace(/^( *)/, '$1- ')).join('\n')
}

export function placeLink(place: Place | undefined, { source }: Links): string | undefined {
  if (!place) return undefined
  const commit = place.atBase ? source?.base : source?.head
  const suffix = place.atBase ? ' at base' : ''
  if (!source || !commit || /[`[\]]/.test(basename(place.file)))
    return `${code(`${place.file}:${place.line}`)}${suffix}`
  const path = encodeURI(oneLine(place.file).replace(/[\ud800-\udfff]/gu, '')).replace(
    /[()#?]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  )
  return `[${code(`${basename(place.file)}:${place.line}`)}${suffix}](${source.url}/blob/${commit}/${path}#L${place.line})`
}

/** Whole blocks only, as many as fit. */
export function hclWithin(hcl: string, room: number): string {
  if (hcl.length <= room) return fenced('hcl', hcl)
  const end = hcl.lastIndexOf('\n}\n', room) + 1
  const left = hcl.slice(end + 1).match(/^\}$/gm)?.length ?? 0
  return `${end > 0 ? `${fenced('hcl', hcl.slice(0, end + 1))}\n\n` : ''}There is no room for ${count(left, 'more block')}; the JSON report has them all.`
}
