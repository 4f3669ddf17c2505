// Finds where things end in HCL text, without parsing them. The parser needs over 100 bytes of
// memory for each byte that it is given, so it gets single expressions, and only those that are used.

const BLANK = /\s+|(?:#|\/\/).*|\/\*[^]*?\*\//y
const IN_CODE = /["{}[\]()\n,#]|\/[/*]|<<-?([\p{ID_Continue}-]+)\n/gu
const IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g
const CLOSER: Record<string, string> = { '{': '}', '[': ']', '(': ')', '"': '"' }

/** The end of text that lacks a closing bracket or quote. */
export const UNCLOSED = -1

/** A pattern's next match, from a position on. */
export function matchFrom(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** The first position from `at` on that is no white space and no comment. */
export function skipBlank(text: string, at: number): number {
  while (matchFrom(BLANK, text, at)) at = BLANK.lastIndex
  return at
}

/** The end of the comment or heredoc that a token starts. Undefined for any other token. */
function endOfProse(text: string, token: RegExpExecArray): number | undefined {
  const [sign, marker] = token
  if (marker === undefined && !['#', '//', '/*'].includes(sign)) return undefined
  const closer = marker === undefined ? BLANK : new RegExp(`^[ \\t]*${marker}(?=[ \\t]*$)`, 'gm')
  return matchFrom(closer, text, token.index) ? closer.lastIndex : UNCLOSED
}

/** Keeps track of the brackets and quotes that are open. False where a token does not fit them. */
function nest(open: string[], sign: string): boolean {
  if (sign === open.at(-1)) open.pop()
  else if (sign === '${' || sign === '%{') open.push('}')
  else if (CLOSER[sign]) open.push(CLOSER[sign])
  else return open.at(-1) === '"' ? sign !== '\n' : !'}])'.includes(sign)
  return true
}

/** Where the first of `stops` stands outside all brackets and strings, or else the end of the text. */
export function findEnd(text: string, at: number, stops: string[]): number {
  const open: string[] = []
  while (at !== UNCLOSED) {
    const token = matchFrom(open.at(-1) === '"' ? IN_STRING : IN_CODE, text, at)
    if (!token) return open.length === 0 ? text.length : UNCLOSED
    if (open.length === 0 && stops.includes(token[0])) return token.index
    if (!nest(open, token[0])) return UNCLOSED
    at = endOfProse(text, token) ?? token.index + token[0].length
  }
  return UNCLOSED
}

/** What ends an attribute. */
export const LINE_END = ['\n', '#', '//']

/** The items of a list or an object, given the text between its brackets. Undefined if one is unclosed. */
export function cutItems(text: string, stops: string[]): string[] | undefined {
  const items: string[] = []
  for (let at = skipBlank(text, 0); at < text.length;) {
    const end = findEnd(text, at, stops)
    if (end <= at) return undefined
    items.push(text.slice(at, end).trimEnd())
    at = skipBlank(text, end)
    if (text[at] === ',') at = skipBlank(text, at + 1)
  }
  return items
}
