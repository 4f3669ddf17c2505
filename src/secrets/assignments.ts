// Secrets that a name gives away in text that is not parsed: `DB_PASSWORD=…` in a script,
// `--token …` in a command, `password: …` in a template, and `<password>…</password>`.
import { isSecretUnder } from './hints'
import { type Hint, hintOfName, isSuspect } from './names'
import type { Span } from './spans'

/** A name, perhaps in quotes, and the sign or the space between it and a value. */
const NAME_AND_SIGN =
  /(?<![\w.-])([\w.-]{2,100})(?:\\?["'])?\]?([ \t]{0,40}(?::=|=>|=(?!=)|:(?!\/\/)|(?<=["']),)[ \t]{0,40}|>|[ \t]{1,40})/g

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

/** The few characters before a name. */
function leadOf(text: string, { nameAt }: Assignment): string {
  return text.slice(Math.max(0, nameAt - 12), nameAt)
}

/** A colon also stands in "token: access denied", in an ARN and in a scope such as `secret:read`. */
function isColonOfSetting(text: string, assignment: Assignment, value: string): boolean {
  if (endOf(text, assignment) === ENDS.quoted) return true
  const startsLine = indentOf(text, assignment) !== undefined
  if (assignment.sign === ':') return startsLine && text.includes('\n')
  return startsLine || !/^[a-z]+[.,:]?$/i.test(value)
}

/** A space stands after a flag, and in a sentence after "token" and "password". */
function isSpaceOfSetting(text: string, assignment: Assignment, value: string): boolean {
  const { name, valueAt } = assignment
  if (name.startsWith('-')) return !/[-|<>&\\]/.test(text.charAt(valueAt))
  if (name === 'requirepass' || /\b(?:ENV|setenv|setx) $/.test(leadOf(text, assignment)))
    return true
  // SQL's `PASSWORD '…'`, and `password …` in .netrc.
  const isQuoted = endOf(text, assignment) === ENDS.quoted
  if (/pass(?:word)?$/i.test(name) && (isQuoted || /\d/.test(value))) return true
  return hintOfName(name) === 'secret' && isSecretUnder('possible', value)
}

/** Whether the sign gives the name this value. Most signs have other uses too. */
function assigns(text: string, assignment: Assignment, value: string): boolean {
  switch (assignment.sign.trim()) {
    case ':':
      return isColonOfSetting(text, assignment, value)
    case '':
      return isSpaceOfSetting(text, assignment, value)
    case '>':
      return leadOf(text, assignment).endsWith('<')
    // A call such as `define('DB_PASSWORD', '…')`, and not a list of names.
    case ',':
      return /\( ?["']$/.test(leadOf(text, assignment)) && endOf(text, assignment) === ENDS.quoted
    default:
      return true
  }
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
  if (opensStructure || !isSecretUnder(hint, value) || !assigns(text, assignment, value)) return
  const span = readValue(text, assignment.valueAt, endOf(text, assignment))
  return /^[|>][+-]?$/.test(value) ? blockBelow(text, assignment, span.end) : span
}

export function findAssignments(text: string): Span[] {
  const spans: Span[] = []
  const names = NAME_AND_SIGN
  names.lastIndex = 0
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
