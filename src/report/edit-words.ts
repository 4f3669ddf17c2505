// One edit in a few words: "`policy.Statement["Uploads"].Action` gains `s3:DeleteObject`".
import { shorten } from '../common/escapes'
import { code, count, joined, list, strong, text, type Text } from '../common/prose'
import { type Edit, UNKNOWN, WITHHELD } from '../diff/edits'

const LONGEST_VALUE = 60
/** An object that is added whole says more than a single value. */
const LONGEST_OBJECT = 240
const KEPT_BEFORE_DIFFERENCE = 15
const SENSITIVE = '(sensitive value)'
const NOT_VALUES = new Set([UNKNOWN, SENSITIVE])

const isObject = (spelled: string): boolean => /^\[?\{ /.test(spelled)

function value(spelled: string): Text {
  if (NOT_VALUES.has(spelled)) return text`${spelled}`
  return code(shorten(spelled, isObject(spelled) ? LONGEST_OBJECT : LONGEST_VALUE))
}

function values(spelled: string[]): Text {
  if (spelled.includes(WITHHELD)) return text`${count(spelled.length, 'item')}`
  // Only what is shown is escaped, since a list can gain thousands of items.
  return list(
    spelled.map((item, at) => (at < 3 ? value(item) : item)),
    3,
  )
}

/** Long values are cut so that the place where they differ stays in sight. */
function arrow(before: string, after: string, isRisky: boolean): Text {
  let same = 0
  while (same < before.length && before[same] === after[same]) same++
  const isCut = same > LONGEST_VALUE / 2 && Math.max(before.length, after.length) > LONGEST_VALUE
  const end = (whole: string): Text =>
    value(isCut ? `…${whole.slice(same - KEPT_BEFORE_DIFFERENCE).toWellFormed()}` : whole)
  return text`${end(before)} → ${isRisky ? strong(end(after)) : end(after)}`
}

function valueWords({ removed: [before], added: [after] }: Edit, isRisky: boolean): Text {
  if (before === undefined) return after ? text` is added: ${value(after)}` : text` is added`
  if (after === undefined) return before ? text` is removed: ${value(before)}` : text` is removed`
  const isNoHelp = NOT_VALUES.has(after) && before.length > LONGEST_VALUE
  if (before !== after && before !== WITHHELD && after !== WITHHELD && !isNoHelp)
    return text`: ${arrow(before, after, isRisky)}`
  return NOT_VALUES.has(after) ? text` changes ${after}` : text` changes`
}

/** What happens, without what it happens to. It starts with a colon or a space. */
export function predicateOf(edit: Edit, isRisky = false): Text {
  const { kind, removed, added } = edit
  if (kind === 'order') return text` changes its order`
  const isSwap = removed.length === 1 && added.length === 1
  if (kind === 'value' || isSwap) return valueWords(edit, isRisky)
  const amount = (items: string[]): Text =>
    kind === 'lines' && (items.length > 1 || items[0] === '')
      ? text`${count(items.length, 'line')}`
      : values(items)
  const gains = added.length > 0 && text`gains ${isRisky ? strong(amount(added)) : amount(added)}`
  const loses = removed.length > 0 && text`loses ${amount(removed)}`
  return text` ${joined([gains, loses], '; ')}`
}

/** What an edit happens to: an attribute's path, or a tag. */
export function subjectOf({ attribute, path, tag }: Edit): Text {
  if (tag === undefined) return code(attribute + path)
  return text`${attribute.includes('labels') ? 'label' : 'tag'} ${code(tag)}`
}

export function editWords(edit: Edit, isRisky = false): Text {
  return text`${subjectOf(edit)}${predicateOf(edit, isRisky)}`
}

/** Whether an edit's new value cannot be seen, and so cannot be compared with another stack's. */
export function isUnseen({ added }: Edit): boolean {
  return added.some((spelled) => spelled === WITHHELD || spelled.includes(SENSITIVE))
}

/** The value that a new object is given. */
export function argumentWords({ added: [given] }: Edit): Text | undefined {
  return given ? value(given) : undefined
}
