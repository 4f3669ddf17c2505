// What can speak for and against "these two are one object", and how much each thing weighs.
import type { Place } from '../common/errors'
import type { Change } from '../plan/plan'
import type { Attribute } from './attributes'

/** What speaks for a move. */
export const CLUES = {
  /** An `import` block adopts the same object at the new address. */
  import: 40,
  /** Equal in a name that the service gives to one object only. */
  'unique-name': 30,
  name: 8,
  /** The author's own `moved` block, which this change deletes or which has a slip in it. */
  'deleted-block': 8,
  'mistyped-block': 8,
  /** No other object of the type has this address range, prefix, description or target. */
  values: 6,
  /** The same description, prefix or target, where it is the only object of its type anyway. */
  'lone-values': 3,
  /** Something held the old object's value and now refers to the new one, in the same slot. */
  user: 3,
  /** The same, and that user moves along with it or is named after it. */
  'close-user': 4,
  /** It refers to an object that moves too, and no other of its type does. */
  parent: 4,
  /** Other objects went from the same module, key or name to the same new one. */
  siblings: 3,
  /** The same key, or the key that its list item or its name has become. */
  key: 3,
  /** Its parent is one of several, and its key spells that of the parent which it had. */
  'parent-key': 3,
  /** One block declares both, and only its `count` or `for_each` changed. */
  'same-block': 2,
  /** Equal in all settings, which tell it from the others of its type. */
  settings: 2,
  /** Its module is called with the same arguments. */
  'same-arguments': 2,
  /** A downloaded module has the one in place of the other. */
  upgrade: 2,
  /** The same resource name, in a module that took the place of the old one. */
  'same-name': 1,
  /** It refers to an object that moves too, as others of its type do. */
  'shared-parent': 1,
  /** The keys are equal to the letter and in the same order, not only in their words. */
  'exact-key': 1,
  /** One address has all the words of the other. */
  'same-words': 1,
}

/** What makes a move less likely. A doubt of 99 always leaves the answer to the author. */
export const DOUBTS = {
  /** A generated secret with nothing firm: a new name is also how people rotate one. */
  'may-be-rotation': 99,
  /** The object that it refers to has no partner yet. */
  'open-parent': 99,
  /** In a plan with this move, a user was handed another object's value. */
  crossed: 99,
  /** Its users point at different new objects, or came from different old ones. */
  'users-disagree': 12,
  /** Objects beside it in its module or under its key are not the same ones. */
  'other-siblings': 9,
  /** A value that may say where it lives has changed. */
  'may-be-elsewhere': 15,
  /** Without the base commit, it is not known which of several providers it had. */
  'may-be-another-provider': 99,
  /** `key_2026` and `key_2027`, or `["blue"]` and `["green"]`. */
  successor: 6,
  /** One key leaves and another comes. */
  'other-key': 3,
  'other-label': 4,
  'other-arguments': 4,
  /** Without the base commit, it is not known what its old module was called with. */
  'unknown-arguments': 8,
  /** Its old block is still there, or its new block was there before. */
  'block-stays': 4,
  /** None of its users goes on using it. */
  'other-users': 3,
  /** The sources do not say which of several objects its parent will be. */
  'unknown-parent': 5,
  /** The sources do not say what its name or its target will be. */
  unknown: 2,
  edited: 2,
  'other-tag': 1,
}

/** What makes two objects, whatever else agrees. */
export type Conflict =
  'differs' | 'other-type' | 'other-provider' | 'other-parent' | 'other-users' | 'other-siblings'

export type Clue = keyof typeof CLUES
export type Doubt = keyof typeof DOUBTS

/** One thing that speaks for or against a candidate, with what a message about it needs. */
export interface Reason<Kind> {
  kind: Kind
  attributes?: Attribute[]
  /** The user, parent or sibling that it is about. */
  address?: string
  count?: number
  place?: Place
}

/** A destroyed and a created object, with all that is known about their being one. */
export interface Candidate {
  old: Change
  next: Change
  clues: Reason<Clue>[]
  doubts: Reason<Doubt>[]
  conflicts: Reason<Conflict>[]
  /** The attributes that the change edits along with the address. */
  edited: Attribute[]
}

/** A candidate that is taken for a move. */
export type Pair = Candidate

export function strengthOf({ clues }: Pick<Candidate, 'clues'>): number {
  return clues.reduce((sum, { kind }) => sum + CLUES[kind], 0)
}

export function doubtOf({ doubts }: Pick<Candidate, 'doubts'>): number {
  return doubts.reduce((sum, { kind }) => sum + DOUBTS[kind], 0)
}

/** What the objects and their users say. Addresses can mislead, so no number of their clues beats it. */
const FIRM = new Set<Clue>([
  'import',
  'unique-name',
  'name',
  'deleted-block',
  'mistyped-block',
  'values',
  'lone-values',
  'user',
  'close-user',
  'parent',
])

export function firmnessOf({ clues }: Candidate): number {
  return clues.reduce((sum, { kind }) => sum + (FIRM.has(kind) ? CLUES[kind] : 0), 0)
}

export function hasClue({ clues }: Candidate, ...kinds: Clue[]): boolean {
  return clues.some(({ kind }) => kinds.includes(kind))
}

export function hasDoubt({ doubts }: Candidate, ...kinds: Doubt[]): boolean {
  return doubts.some(({ kind }) => kinds.includes(kind))
}

/** Orders candidates, the likeliest first: by their firm clues, all their clues, and their doubts. */
export function byLikelihood(a: Candidate, b: Candidate): number {
  return firmnessOf(b) - firmnessOf(a) || strengthOf(b) - strengthOf(a) || doubtOf(a) - doubtOf(b)
}
