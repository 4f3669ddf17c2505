// Flattens a tree of differences into edits, each of which fits in a few words of the first screen.
import { oneLine } from '../common/escapes'
import type { Concealed } from '../secrets/concealed'
import type { Difference, ListDifference, MapDifference, Part, TextLine } from './difference'
import { isShown } from './difference'
import { REPEATS } from './resource'

/** One thing that changes in a resource. Values are spelled on one line, and hold no secret. */
export interface Edit {
  /** The resource's own attribute that it is in. */
  attribute: string
  /** The way to it below that, by names where items have them: `["ssh"].cidr_blocks`. */
  path: string
  /** The key of the tag or label, where the edit is to one. */
  tag?: string
  /**
   * `value`: `removed` becomes `added`, and either may be empty. `items` and `lines`: a list or a
   * text loses and gains these. `order`: the items of a long list change places.
   */
  kind: 'value' | 'items' | 'lines' | 'order'
  removed: string[]
  added: string[]
  forces?: boolean
}

/** Stands for a value where values are not shown. */
export const WITHHELD = ''
export const UNKNOWN = '(known after apply)'

type Position = Pick<Edit, 'attribute' | 'path' | 'tag' | 'forces'>

const TAGS = new Set(['tags', 'labels', ...REPEATS.keys()])

/** A value for a sentence: a string without its quotes, and an object without its empty entries. */
function spell(value: Concealed): string {
  const { shape } = value
  if (shape.kind === 'hidden' && shape.why === 'values-off') return WITHHELD
  if (shape.kind === 'string' && shape.text !== '') return oneLine(shape.text)
  return spellInside(value)
}

function spellInside(value: Concealed): string {
  const { shape } = value
  if (shape.kind === 'encoded') return spellInside(shape.content)
  if (shape.kind === 'string' && /^[^\s,]+$/.test(shape.text)) return oneLine(shape.text)
  if (shape.kind === 'list') return `[${shape.items.map(spellInside).join(', ')}]`
  if (shape.kind !== 'map' || value.isEmpty) return String(value)
  const entries = [...shape.entries.values()].filter((entry) => !entry.value.isEmpty)
  return `{ ${entries.map(({ name, value }) => `${oneLine(name)}=${spellInside(value)}`).join(', ')} }`
}

function below(outer: Position, step: string, { forces }: Pick<Part, 'forces'>): Position {
  return { attribute: outer.attribute, path: outer.path + step, forces: forces || outer.forces }
}

function entryPosition(outer: Position, part: Pick<Part, 'name' | 'forces'>): Position {
  const { name = '' } = part
  const position = below(outer, /^[\w-]+$/.test(name) ? `.${name}` : keyStep(name), part)
  if (outer.path === '' && TAGS.has(outer.attribute)) position.tag = name
  return position
}

const keyStep = (name: string): string => `[${oneLine(JSON.stringify(name))}]`

function textEdit(at: Position, lines: TextLine[]): Edit {
  const having = (sign: string): string[] =>
    lines.flatMap((line) =>
      'sign' in line && line.sign === sign ? [oneLine(line.text.trim())] : [],
    )
  return { ...at, kind: 'lines', removed: having('-'), added: having('+') }
}

/** Plain items that come and go are one edit. An item with a name is an edit of its own. */
function listEdits(at: Position, { parts, order, isSingle }: ListDifference): Edit[] {
  const items: Edit = { ...at, kind: 'items', removed: [], added: [] }
  const inner = parts.filter(isShown).flatMap((part) => {
    const { difference, name, step } = part
    if (name === undefined && (difference.kind === 'added' || difference.kind === 'removed')) {
      items[difference.kind].push(spell(difference.value))
      items.forces ||= part.forces
      return []
    }
    const index = name === undefined ? `[${step}]` : keyStep(name)
    // A Kubernetes object's `metadata` has the object's own name, which would only be repeated.
    const isObvious =
      isSingle && (name === undefined || (at.attribute + at.path).endsWith('metadata'))
    return editsAt(below(at, isObvious ? '' : index, part), difference)
  })
  const reordered: Edit = { ...at, kind: 'order', removed: [], added: [] }
  return [
    ...(items.removed.length + items.added.length > 0 ? [items] : []),
    ...inner,
    ...(order === 'changed' ? [reordered] : []),
  ]
}

/** The first tags of a resource are told one by one, as a change of its tags would be. */
function wholeEdits(at: Position, kind: 'added' | 'removed', value: Concealed): Edit[] {
  const { shape } = value
  if (shape.kind === 'map' && at.path === '' && TAGS.has(at.attribute))
    return [...shape.entries.values()].flatMap((entry) =>
      wholeEdits(entryPosition(at, entry), kind, entry.value),
    )
  return [{ ...at, kind: 'value', removed: [], added: [], [kind]: [spell(value)] }]
}

function editsAt(at: Position, difference: Difference): Edit[] {
  switch (difference.kind) {
    case 'same':
    case 'hidden':
      return []
    case 'added':
    case 'removed':
      return wholeEdits(at, difference.kind, difference.value)
    case 'changed':
      return [
        {
          ...at,
          kind: 'value',
          removed: [spell(difference.before)],
          added: [spell(difference.after)],
        },
      ]
    case 'text':
      return [textEdit(at, difference.lines)]
    case 'encoded':
      return editsAt(at, difference.content)
    case 'map':
      return difference.parts
        .filter(isShown)
        .flatMap((part) => editsAt(entryPosition(at, part), part.difference))
    case 'list':
      return listEdits(at, difference)
  }
}

/** Equal for edits that read the same. A tag is one tag, whether in `tags` or in `tags_all`. */
export function keyOfEdit({ attribute, path, tag, kind, removed, added }: Edit): string {
  return JSON.stringify([tag ?? attribute + path, tag === undefined, kind, removed, added])
}

/** A row has room for few edits, so those that say most go first. */
function rankOf({ forces, tag, added }: Edit): number {
  if (forces) return 0
  if (added[0] === UNKNOWN) return 3
  return tag === undefined ? 1 : 2
}

/** The edits of one resource, with those that force its replacement first. */
export function editsOf({ parts }: MapDifference): Edit[] {
  const edits = parts
    .filter(isShown)
    .flatMap(({ name = '', forces, difference }) =>
      editsAt({ attribute: name, path: '', forces }, difference),
    )
  const isRepeat = (edit: Edit): boolean => REPEATS.has(edit.attribute)
  const tags = new Set(edits.filter((edit) => edit.tag && !isRepeat(edit)).map(keyOfEdit))
  const isNews = (edit: Edit): boolean =>
    !isRepeat(edit) || tags.size < tags.add(keyOfEdit(edit)).size
  return edits.filter(isNews).sort((a, b) => rankOf(a) - rankOf(b))
}
