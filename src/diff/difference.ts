// A change as a tree of differences. It holds only concealed values, so whatever is made from it
// can be shown.
import type { Concealed } from '../secrets/concealed'
import type { Format } from '../secrets/decode'

/** Why something that differs in the plan is only counted, in the words that the diff prints. */
export const HIDDEN_BECAUSE = {
  empty: 'only empty values differ',
  formatting: 'only formatting differs',
  computed: 'set by the provider during apply',
  repeated: 'the same as `tags` or `labels`',
  policy: 'named under `policy.hide`',
}

export type HiddenReason = keyof typeof HIDDEN_BECAUSE

/** One entry of a map, or one item of a list. */
export interface Part {
  /** The entry's key or the item's position, as the engine's `replace_paths` would give it. */
  step: string | number
  /** The entry's key, or what the item is called: `ssh` for a firewall rule of that name. */
  name?: string
  difference: Difference
  /** The engine replaces the object because of this part. */
  forces?: boolean
}

/** The entries of a resource, a block or a map that differ. */
export interface MapDifference {
  kind: 'map'
  parts: Part[]
  unchanged: number
}

/** The items of a list or set that differ. A plan does not say which of the two it is. */
export interface ListDifference {
  kind: 'list'
  parts: Part[]
  unchanged: number
  /**
   * `changed`: items that stay as they are change places, which never happens in a set.
   * `unsure`: only edited items do, as they would in a set.
   */
  order: 'same' | 'changed' | 'unsure'
  /** One item before and after, as in most nested blocks, so that its position says nothing. */
  isSingle: boolean
}

/** A line of a text, or a run of unchanged lines that is left out. */
export type TextLine = { sign: '+' | '-' | ' '; text: string } | { skipped: number }

export type Difference =
  /** `same` is context, such as the `name` of a rule in which something else changes. */
  | { kind: 'added' | 'removed' | 'same'; value: Concealed }
  | { kind: 'changed'; before: Concealed; after: Concealed }
  | { kind: 'hidden'; reason: HiddenReason }
  | { kind: 'text'; lines: TextLine[] }
  /** A string that holds a document, such as a JSON policy or base64 `user_data`. */
  | { kind: 'encoded'; format: Format; content: Difference }
  | MapDifference
  | ListDifference

/** Whether a part is a change that is shown, and not context or a count. */
export function isShown({ difference }: Pick<Part, 'difference'>): boolean {
  return difference.kind !== 'hidden' && difference.kind !== 'same'
}

/** A map or list in which every difference is hidden is hidden too, for the first one's reason. */
export function orHidden(whole: MapDifference | ListDifference): Difference {
  const isReordered = whole.kind === 'list' && whole.order !== 'same'
  if (isReordered || whole.parts.some(isShown)) return whole
  const hidden = whole.parts.find(({ difference }) => difference.kind === 'hidden')
  return hidden?.difference ?? { kind: 'hidden', reason: 'empty' }
}
