// Where the secrets in a text are, and the text without them.

export const SENSITIVE = '(sensitive value)'

/** The characters of a text from `start` up to, but not including, `end`. */
export interface Span {
  start: number
  end: number
}

/** A line. Print `text`, and compare `id`, which differs also where only a secret does. */
export interface Shown {
  text: string
  id: string | number
}

/** In order, with spans that overlap or touch made into one. */
export function merged(spans: Span[]): Span[] {
  if (spans.length < 2) return spans
  const result: Span[] = []
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1)
    if (last && start <= last.end) last.end = Math.max(last.end, end)
    else result.push({ start, end })
  }
  return result
}

/** The text with each of its merged spans replaced. */
export function showSpans(
  text: string,
  spans: Span[],
  hide: (secret: string) => string = () => SENSITIVE,
): string {
  let shown = ''
  let done = 0
  for (const { start, end } of spans) {
    shown += text.slice(done, start) + hide(text.slice(start, end))
    done = end
  }
  return shown + text.slice(done)
}

/** The lines of a text. A secret of many lines, such as a private key, takes up only one. */
export function showLines(
  text: string,
  spans: Span[],
  numberOf: (line: string) => number,
): Shown[] {
  const lines: Shown[] = []
  let line = { shown: '', written: '' }
  const endLine = (): void => {
    const { shown, written } = line
    lines.push({ text: shown, id: shown === written ? shown : numberOf(written) })
    line = { shown: '', written: '' }
  }
  const addPlain = (plain: string): void => {
    for (const [at, piece] of plain.split(/\r?\n/).entries()) {
      if (at > 0) endLine()
      line.shown += piece
      line.written += piece
    }
  }
  let done = 0
  for (const { start, end } of spans) {
    addPlain(text.slice(done, start))
    line.shown += SENSITIVE
    line.written += text.slice(start, end)
    done = end
  }
  addPlain(text.slice(done))
  if (line.shown !== '') endLine()
  return lines
}

/** Where a global pattern matches. With the flag `d`, only its group `secret` counts. */
export function spansOf(
  text: string,
  pattern: RegExp,
  isSecret: (found: string) => boolean = () => true,
): Span[] {
  const spans: Span[] = []
  // `matchAll` copies its pattern, which takes ten times as long as searching a short text.
  pattern.lastIndex = 0
  for (let match; (match = pattern.exec(text));) {
    const next = pattern.lastIndex
    const [start, end] = match.indices?.groups?.secret ?? [match.index, next]
    if (isSecret(text.slice(start, end))) spans.push({ start, end })
    // `isSecret` may have searched another text with the same pattern.
    pattern.lastIndex = Math.max(next, match.index + 1)
  }
  return spans
}

/** What stands at each of the spans. */
export function textsOf(text: string, spans: Span[]): string[] {
  return spans.map(({ start, end }) => text.slice(start, end))
}
