// Secrets that a name gives away in text that is not parsed: `DB_PASSWORD=…` in a script,
// `--token …` in a command, `password: …` in a template, and `<password>…</password>`.
import { isSecretUnder } from './hints'
import { type Hint, hintOfName, isSuspect } from './names'
import type { Span } from './spans'

/** A name, perhaps in quotes, and the sign or the space between it and a value. */
const NAME_AND_SIGN =
  /(?<![\w.-])([\w.-]{2,100})(?:\\?["'])?\]?([ \t]{0,40}(?::=|=>|=(?!=)|:(?=[\s"'\\]))[ \t]{0,40}|>|[ \t]{1,40})/g

/** What stands before a value decides where it ends. */
const ENDS = {
  quoted: /\\"(?<value>(?:[^\\\n]|\\(?!"))*)|"(?<value>(?:[^"\\]|\\.)*)|'(?<value>(?:[^']|'')*)/dy,
  element: /\s*(?:<!\[CDATA\[)?(?<value>[^<\n]*)/dy,
  parameter: /(?<value>[^\s&"'#]*)/dy,
  line: /(?<value>[^\r\n]*)/dy,
  // In a connection string, `;` and the next name end it. In a script, only a space does.
  word: /(?<value>(?:(?!;[\w ]{1,30}=|["',;]{1,3}(?:\s|$))\S)*)/dy,
}

/** A name with its sign, and where its value starts. */
interface Assignment {
  name: string
  sign: string
  nameAt: number
  valueAt: number
}

/** The indentation of the name's line, if the name is the first thing in it. */
function indentOf(text: string, { nameAt }: Assignment): number | undefined {
  const before = text.slice(Math.max(0, nameAt - 80), nameAt)
  const lead = before.slice(before.lastIndexOf('\n') + 1)
  return /^[ \t#-]*["']?$/.test(lead) ? lead.length : undefined
}

function endOf(text: string, assignment: Assignment): RegExp {
  const { sign, nameAt, valueAt } = assignment
  if (sign === '>') return ENDS.element
  if (/^\\?["']/.test(text.slice(valueAt, valueAt + 2))) return ENDS.quoted
  if (sign === '=' && /[?&]/.test(text.charAt(nameAt - 1))) return ENDS.parameter
  const isSettingsLine = /\S\s/.test(sign) && indentOf(text, assignment) !== undefined
  return isSettingsLine ? ENDS.line : ENDS.word
}

function readValue(text: string, at: number, end: RegExp): Span {
  end.lastIndex = at
  const [start = at, stop = at] = end.exec(text)?.indices?.groups?.value ?? []
  return { start, end: stop }
}

/** A value is judged by its start, so that a long line full of names is not read once for each. */
const ENOUGH_TO_JUDGE = 200

function startOfValue(text: string, assignment: Assignment): string {
  const { valueAt } = assignment
  const window = text.slice(valueAt, valueAt + ENOUGH_TO_JUDGE)
  const { start, end } = readValue(window, 0, endOf(text, assignment))
  return window.slice(start, end).trim()
}

/** In a sentence, "token" and "password" are followed by ordinary words. */
function isProse(text: string, assignment: Assignment, value: string): boolean {
  const { name, sign, valueAt } = assignment
  const isQuoted = endOf(text, assignment) === ENDS.quoted
  if (sign.trim() === ':') {
    return !isQuoted && indentOf(text, assignment) === undefined && /^[a-z]+[.,:]?$/i.test(value)
  }
  if (sign === '>') return text.charAt(assignment.nameAt - 1) !== '<'
  if (sign.trim() !== '') return false
  if (name.startsWith('-')) return /[-|<>&\\]/.test(text.charAt(valueAt))
  if (name === 'requirepass') return false
  // SQL's `PASSWORD '…'`, and `password …` in .netrc.
  if (/pass(?:word)?$/i.test(name) && (isQuoted || /\d/.test(value))) return false
  return hintOfName(name) !== 'secret' || !isSecretUnder('possible', value)
}

/** YAML's `password: |` has its value in the lines below, as far as they are indented further. */
function blockBelow(text: string, assignment: Assignment, after: number): Span {
  const indent = indentOf(text, assignment) ?? 0
  const line = /\r?\n( *)(.*)/y
  let end = after
  line.lastIndex = after
  for (let match; (match = line.exec(text));) {
    const [, spaces = '', rest] = match
    if (rest && spaces.length <= indent) break
    if (rest) end = line.lastIndex
  }
  return { start: assignment.valueAt, end }
}

function secretOf(text: string, assignment: Assignment, hint: Hint | undefined): Span | undefined {
  const value = startOfValue(text, assignment)
  const opensStructure = /^(?:[{[]\s*(?:["'{[\]}]|$))/.test(value)
  if (opensStructure || !isSecretUnder(hint, value) || isProse(text, assignment, value)) return
  const span = readValue(text, assignment.valueAt, endOf(text, assignment))
  return /^[|>][+-]?$/.test(value) ? blockBelow(text, assignment, span.end) : span
}

export function findAssignments(text: string): Span[] {
  const spans: Span[] = []
  const names = new RegExp(NAME_AND_SIGN)
  // In `name: DB_PASSWORD` and then `value: …`, the first value names the second.
  let label: Assignment | undefined
  for (let match; (match = names.exec(text));) {
    const [, name = '', sign = ''] = match
    const assignment = { name, sign, nameAt: match.index, valueAt: names.lastIndex }
    const labelled = /^value$/i.test(name) && label ? startOfValue(text, label) : name
    if (sign.trim() !== '') label = /^(?:name|key)$/i.test(name) ? assignment : undefined
    const hint = hintOfName(labelled)
    const secret = isSuspect(hint) ? secretOf(text, assignment, hint) : undefined
    if (!secret) continue
    spans.push(secret)
    names.lastIndex = Math.max(names.lastIndex, secret.end)
  }
  return spans
}
