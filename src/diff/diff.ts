import { diffArrays } from 'diff'
import { count } from '../common/prose'
import { isEmpty, isObject, type Json, type JsonObject, type Path, sameJson } from '../plan/json'
import { ENCODED, spell, spellKey, spellText, UNKNOWN } from '../secrets/conceal'

type Sign = '+' | '-' | '~' | ' '
type Value = Json | undefined

/** Past this many edits, a list or text is shown as removed and added whole, which bounds the time. */
const MOST_EDITS = 400
const IDENTIFYING = new Set(['id', 'name'])

const isText = (value: Value): value is string =>
  typeof value === 'string' && value.trimEnd().includes('\n')
const isEncoded = (value: Value): value is JsonObject => isObject(value) && ENCODED in value

function align<T extends Json>(before: T[], after: T[]): { removed: T[]; added: T[]; kept: T[] }[] {
  const parts = diffArrays(before, after, { comparator: sameJson, maxEditLength: MOST_EDITS })
  if (!parts) return [{ removed: before, added: after, kept: [] }]
  const runs: { removed: T[]; added: T[]; kept: T[] }[] = []
  for (const part of parts) {
    let run = runs.at(-1)
    if (!run || run.kept.length > 0) runs.push((run = { removed: [], added: [], kept: [] }))
    run[part.added ? 'added' : part.removed ? 'removed' : 'kept'] = part.value
  }
  return runs
}

/** Writes concealed values as Terraform's plan does, with the sign in the first column so that it gets colour. */
class DiffWriter {
  readonly lines: string[] = []

  constructor(private readonly forcing: Path[]) {}

  private line(sign: Sign, depth: number, text: string): void {
    this.lines.push(`${sign} ${'  '.repeat(depth)}${text}`)
  }

  private folded(depth: number, amount: number, noun: string): void {
    if (amount > 0) this.line(' ', depth, `# (${count(amount, `unchanged ${noun}`)} hidden)`)
  }

  /** `path` is undefined below a list, where the positions of the two sides need not agree. */
  private note(path: Path | undefined, isLeaf: boolean): string {
    const matches = (forcing: Path): boolean =>
      path !== undefined &&
      (isLeaf || forcing.length === path.length) &&
      path.every((step, index) => forcing[index] === step)
    return this.forcing.some(matches) ? ' # forces replacement' : ''
  }

  private whole(sign: Sign, depth: number, label: string, value: Value, note = ''): void {
    const nested = (open: string, close: string, body: () => void): void => {
      this.line(sign, depth, label + open + note)
      body()
      this.line(sign, depth, close)
    }
    if (isEncoded(value))
      nested('jsonencode(', ')', () => this.whole(sign, depth + 1, '', value[ENCODED]))
    else if (isText(value))
      nested('<<-EOT', 'EOT', () =>
        value
          .trimEnd()
          .split('\n')
          .forEach((text) => this.line(sign, depth + 1, spellText(text))),
      )
    else if (typeof value !== 'object' || isEmpty(value) || value === null)
      this.line(sign, depth, label + spell(value) + note)
    else if (Array.isArray(value))
      nested('[', ']', () => value.forEach((item) => this.whole(sign, depth + 1, '', item)))
    else
      nested('{', '}', () =>
        this.object(depth + 1, sign === '-' ? value : {}, sign === '-' ? {} : value, undefined),
      )
  }

  object(depth: number, before: JsonObject, after: JsonObject, path: Path | undefined): void {
    const names = Object.keys({ ...before, ...after }).sort()
    const isOneSided = isEmpty(before) || isEmpty(after)
    const present = names.filter((name) =>
      isOneSided
        ? !isEmpty(before[name] ?? after[name])
        : !isEmpty(before[name]) || !isEmpty(after[name]),
    )
    const shown = present.filter(
      (name) =>
        !sameJson(before[name], after[name]) ||
        (IDENTIFYING.has(name) && typeof after[name] === 'string'),
    )
    const width = Math.min(
      shown.reduce((most, name) => Math.max(most, spellKey(name).length), 0),
      40,
    )
    for (const name of shown)
      this.value(
        depth,
        `${spellKey(name).padEnd(width)} = `,
        before[name],
        after[name],
        path && [...path, name],
      )
    this.folded(depth, present.length - shown.length, 'attribute')
  }

  private sequence<T extends Json>(
    depth: number,
    before: T[],
    after: T[],
    noun: string,
    write: (sign: Sign, item: T) => void,
  ): void {
    for (const { removed, added, kept } of align(before, after)) {
      const isEdit =
        removed.length === added.length && removed.every(isObject) && added.every(isObject)
      if (isEdit)
        removed.forEach((item, index) => this.value(depth, '', item, added[index], undefined))
      else {
        for (const item of removed) write('-', item)
        for (const item of added) write('+', item)
      }
      if (kept.length <= 2 && !kept.some((item) => typeof item === 'object'))
        kept.forEach((item) => write(' ', item))
      else this.folded(depth, kept.length, noun)
    }
  }

  value(depth: number, label: string, before: Value, after: Value, path: Path | undefined): void {
    const nested = (open: string, close: string, body: () => void, isLeaf = true): void => {
      this.line('~', depth, label + open + this.note(path, isLeaf))
      body()
      this.line(' ', depth, close)
    }
    if (sameJson(before, after)) this.line(' ', depth, label + spell(after))
    else if (before === undefined || before === null)
      this.whole('+', depth, label, after, this.note(path, true))
    else if (after === undefined || after === null)
      this.whole('-', depth, label, before, this.note(path, true))
    else if (isEncoded(before) && isEncoded(after))
      nested('jsonencode(', ')', () =>
        this.value(depth + 1, '', before[ENCODED], after[ENCODED], undefined),
      )
    else if (isObject(before) && isObject(after) && !isEncoded(before) && !isEncoded(after))
      nested('{', '}', () => this.object(depth + 1, before, after, path), false)
    else if (Array.isArray(before) && Array.isArray(after)) {
      nested('[', ']', () =>
        this.sequence(depth + 1, before, after, 'element', (sign, item) =>
          this.whole(sign, depth + 1, '', item),
        ),
      )
    } else if (
      typeof before === 'string' &&
      typeof after === 'string' &&
      after !== UNKNOWN &&
      (isText(before) || isText(after))
    ) {
      const lines = (text: string): string[] => text.trimEnd().split('\n')
      nested('<<-EOT', 'EOT', () =>
        this.sequence(depth + 1, lines(before), lines(after), 'line', (sign, text) =>
          this.line(sign, depth + 1, spellText(text)),
        ),
      )
    } else
      this.line(
        '~',
        depth,
        `${label}${spellText(spell(before))} -> ${spellText(spell(after))}${this.note(path, true)}`,
      )
  }
}

/** The lines for the concealed attributes of one resource. */
export function diffAttributes(before: JsonObject, after: JsonObject, forcing: Path[]): string[] {
  const writer = new DiffWriter(forcing)
  writer.object(1, before, after, [])
  return writer.lines
}

export function diffOutput(name: string, before: Value, after: Value): string[] {
  const writer = new DiffWriter([])
  writer.value(0, `output ${spellKey(name)} = `, before, after, undefined)
  return writer.lines
}
