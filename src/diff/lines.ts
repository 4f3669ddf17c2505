// Writes a tree of differences much as Terraform's plan does. The sign stands in the first column,
// where GitHub looks for it when it colours a diff.
import { compareText, groupBy } from '../common/collections'
import { oneLine } from '../common/escapes'
import { count } from '../common/prose'
import { type Concealed, ENCODERS } from '../secrets/concealed'
import type { Format } from '../secrets/decode'
import {
  type Difference,
  HIDDEN_BECAUSE,
  type ListDifference,
  type MapDifference,
  type Part,
} from './difference'

type Sign = '+' | '-' | '~' | ' '

/** Where a value is written: how deep, after which `name = `, and before which remark. */
interface Slot {
  depth: number
  label: string
  note: string
}

const SIGNS = { added: '+', removed: '-', same: ' ' } as const
const ORDER_NOTES = {
  same: undefined,
  changed: 'the order of the items changes',
  unsure: 'some items change places, which means nothing in a set',
}
const WIDEST_NAME = 40
const SHORT_LINE = 70

const spellKey = (name: string): string =>
  /^[\w-]+$/.test(name) ? name : oneLine(JSON.stringify(name))

const inside = ({ depth }: Slot): Slot => ({ depth: depth + 1, label: '', note: '' })

/** A value on one line, unless it is easier to read on several. */
function inline(value: Concealed): string | undefined {
  const { shape } = value
  if (shape.kind === 'text' || shape.kind === 'encoded') return undefined
  if (shape.kind === 'map') return value.isEmpty ? '{}' : undefined
  if (shape.kind !== 'list') return String(value)
  if (shape.items.length > 8 || shape.items.some((item) => inline(item) === undefined))
    return undefined
  const text = String(value)
  return text.length <= SHORT_LINE ? text : undefined
}

/** Gives each entry its `name = `, with the signs of equality under each other. */
function labelled<T extends { name?: string }>(entries: T[]): { label: string; entry: T }[] {
  const rows = entries.map((entry) => ({ label: spellKey(entry.name ?? ''), entry }))
  const widest = rows.reduce((most, { label }) => Math.max(most, label.length), 0)
  rows.sort((a, b) => compareText(a.label, b.label))
  for (const row of rows) row.label = `${row.label.padEnd(Math.min(widest, WIDEST_NAME))} = `
  return rows
}

class Writer {
  readonly lines: string[] = []
  /** In a JSON or YAML document an empty value was written by someone, so it is printed. */
  private documents = 0

  private line(sign: Sign, depth: number, text: string): void {
    // A joined string is one piece in memory, where a template would keep each of its parts alive.
    this.lines.push([sign, '  '.repeat(depth), ' ', text].join(''))
  }

  private nested(sign: Sign, slot: Slot, [open, close]: string[], body: () => void): void {
    this.line(sign, slot.depth, slot.label + open + slot.note)
    body()
    this.line(sign === '~' ? ' ' : sign, slot.depth, close ?? '')
  }

  private encoded(sign: Sign, slot: Slot, format: Format, body: () => void): void {
    this.documents++
    this.nested(sign, slot, [`${ENCODERS[format]}(`, ')'], body)
    this.documents--
  }

  /** A value that is added, removed or kept as a whole. */
  private whole(sign: Sign, slot: Slot, value: Concealed): void {
    const text = inline(value)
    if (text === undefined) this.spreadOut(sign, slot, value)
    else this.line(sign, slot.depth, slot.label + text + slot.note)
  }

  private spreadOut(sign: Sign, slot: Slot, { shape }: Concealed): void {
    const inner = inside(slot)
    if (shape.kind === 'encoded')
      this.encoded(sign, slot, shape.format, () => this.whole(sign, inner, shape.content))
    if (shape.kind === 'text')
      this.nested(sign, slot, ['<<-EOT', 'EOT'], () => {
        for (const { text } of shape.lines) this.line(sign, inner.depth, oneLine(text))
      })
    if (shape.kind === 'list')
      this.nested(sign, slot, ['[', ']'], () => {
        for (const item of shape.items) this.whole(sign, inner, item)
      })
    if (shape.kind === 'map')
      this.nested(sign, slot, ['{', '}'], () => {
        const entries = [...shape.entries.values()]
        const isSet = (entry: { value: Concealed }): boolean => !entry.value.isEmpty
        for (const { label, entry } of labelled(
          this.documents > 0 ? entries : entries.filter(isSet),
        ))
          this.whole(sign, { depth: inner.depth, label, note: '' }, entry.value)
      })
  }

  private changed(slot: Slot, before: Concealed, after: Concealed): void {
    const [old, next] = [inline(before), inline(after)]
    if (old !== undefined && next !== undefined)
      return this.line('~', slot.depth, `${slot.label}${old} -> ${next}${slot.note}`)
    this.whole('-', { ...slot, note: '' }, before)
    this.whole('+', slot, after)
  }

  /** The parts of a map or list, and then a count of all that is not printed, with the reason. */
  parts(depth: number, whole: MapDifference | ListDifference): void {
    const shown = whole.parts.filter(({ difference }) => difference.kind !== 'hidden')
    const rows =
      whole.kind === 'map' ? labelled(shown) : shown.map((entry) => ({ label: '', entry }))
    for (const { label, entry } of rows)
      this.difference(
        { depth, label, note: entry.forces ? ' # forces replacement' : '' },
        entry.difference,
      )

    const noun = whole.kind === 'map' ? 'attribute' : 'item'
    const remark = (text: string): void => this.line(' ', depth, `# (${text})`)
    if (whole.unchanged > 0) remark(count(whole.unchanged, `unchanged ${noun}`))
    const reasonOf = ({ difference }: Part): string | undefined =>
      difference.kind === 'hidden' ? HIDDEN_BECAUSE[difference.reason] : undefined
    if (shown.length < whole.parts.length)
      for (const [reason, parts] of groupBy(whole.parts, reasonOf))
        remark(`${count(parts.length, noun)} hidden: ${reason}`)
    const order = whole.kind === 'list' && ORDER_NOTES[whole.order]
    if (order) remark(order)
  }

  difference(slot: Slot, difference: Difference): void {
    const inner = inside(slot)
    switch (difference.kind) {
      case 'added':
      case 'removed':
      case 'same':
        return this.whole(SIGNS[difference.kind], slot, difference.value)
      case 'changed':
        return this.changed(slot, difference.before, difference.after)
      case 'hidden':
        return this.line(' ', slot.depth, `# (hidden: ${HIDDEN_BECAUSE[difference.reason]})`)
      case 'encoded':
        return this.encoded('~', slot, difference.format, () =>
          this.difference(inner, difference.content),
        )
      case 'map':
        return this.nested('~', slot, ['{', '}'], () => this.parts(inner.depth, difference))
      case 'list':
        return this.nested('~', slot, ['[', ']'], () => this.parts(inner.depth, difference))
      case 'text':
        return this.nested('~', slot, ['<<-EOT', 'EOT'], () => {
          for (const line of difference.lines) {
            if ('sign' in line) this.line(line.sign, inner.depth, oneLine(line.text))
            else this.line(' ', inner.depth, `# (${count(line.skipped, 'unchanged line')})`)
          }
        })
    }
  }
}

/** The lines that stand under a resource's address. */
export function linesOf(attributes: MapDifference): string[] {
  const writer = new Writer()
  writer.parts(1, attributes)
  return writer.lines
}
