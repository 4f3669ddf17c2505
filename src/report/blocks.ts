// What a document is made of. Blocks say what stands where, and each output sets them in its own way.
import type { Place } from '../common/errors'
import type { Text } from '../common/prose'
import type { RuleName } from '../config/rules'

export type Inline =
  | Text
  /** Words from the facts, in which foreign text already stands in backticks. */
  | { sentence: string }
  | { place: Place }
  /** A rule's title, which leads to its page. */
  | { rule: RuleName }
  /** Small print, such as an object's real name under its address. */
  | { aside: Line }

export type Line = Inline[]

/** The lines of a table's cell. */
export type Cell = Line[]

/** A list whose items are only made when they are shown, since a comment has room for few. */
export interface Lazy<T> {
  total: number
  first(most: number): T[]
}

export interface ListItem {
  line: Line
  depth?: number
}

export interface Table {
  kind: 'table'
  columns: { title: Text; isNumber?: boolean }[]
  rows: Lazy<Cell[]>
}

export type Block =
  | { kind: 'heading'; level: 3 | 4; line: Line }
  | { kind: 'paragraph'; line: Line }
  /** A `reference` list stands in a fold, so it may be long, and is the first to be cut. */
  | { kind: 'list'; items: Lazy<ListItem>; isReference?: boolean }
  | { kind: 'code'; language: 'hcl' | 'yaml' | 'text'; text: string }
  /** A comment for planward, such as `/planward allow`, with the ids that it names. */
  | { kind: 'command'; name: string; ids: string[] }
  /** Closed at first, where the output can do that. `title` holds no foreign text. */
  | { kind: 'fold'; title: string; blocks: Block[] }
  /** Alternatives, side by side. Titles hold no foreign text. */
  | { kind: 'choice'; options: { title: string; blocks: Block[] }[] }
  /** Sections of one kind, of which the last may be left out. */
  | { kind: 'sections'; noun: string; sections: Lazy<Block[]> }
  | Table

/** `false` and `undefined` leave nothing, as in `isLong && fold(…)`. */
type Maybe<T> = T | false | undefined

export function present<T>(...items: Maybe<T>[]): T[] {
  return items.filter((item): item is T => item !== false && item !== undefined)
}

export function lazy<From, To>(items: From[], make: (item: From) => To): Lazy<To> {
  const made: To[] = []
  return {
    total: items.length,
    first(most) {
      for (const item of items.slice(made.length, most)) made.push(make(item))
      return made.slice(0, most)
    },
  }
}

export function paragraph(...line: Maybe<Inline>[]): Block {
  return { kind: 'paragraph', line: present(...line) }
}

export function bullets<T>(items: T[], lineOf: (item: T) => Line, isReference = false): Block {
  return { kind: 'list', items: lazy(items, (item) => ({ line: lineOf(item) })), isReference }
}

export function fold(title: string, ...blocks: Maybe<Block>[]): Block {
  return { kind: 'fold', title, blocks: present(...blocks) }
}
