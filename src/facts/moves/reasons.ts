// The matcher's clues, doubts and conflicts in words.
import { unique } from '../../common/collections'
import { code, codeList, count, text, type Text } from '../../common/prose'
import type { Candidate, Clue, Conflict, Doubt, Reason } from '../../moves/evidence'
import { across } from '../../plan/plan'
import type { PlannedStack } from '../planned-stack'

type Sentences<Kind extends string> = Record<Kind, (reason: Reason<Kind>) => Text>

const MOST_VALUES = 3

const titles = ({ attributes = [] }: Reason<string>): string[] =>
  unique(attributes.map(({ title }) => title))
const its = (reason: Reason<string>): Text => text`its ${codeList(titles(reason))}`
const who = ({ address = '' }: Reason<string>): Text => code(address)

const FOR: Sentences<Exclude<Clue, 'unique-name' | 'name' | 'values' | 'lone-values'>> = {
  import: () => text`an \`import\` block adopts the same object at the new address`,
  'deleted-block': () => text`a \`moved\` block that this change deleted said so`,
  'mistyped-block': () => text`a \`moved\` block almost says so`,
  user: (reason) => text`${who(reason)} held the old object's value and now refers to the new one`,
  'close-user': (reason) => FOR.user({ ...reason, kind: 'user' }),
  parent: (reason) => text`${its(reason)} refers to the same object as before, now ${who(reason)}`,
  'shared-parent': (reason) => text`${its(reason)} refers to ${who(reason)}, which moves too`,
  siblings: (reason) => text`${count(reason.count ?? 0, 'other object')} made the same move`,
  'parent-key': (reason) => text`its key spells that of ${who(reason)}, which it pointed at`,
  key: () => text`its key, list item or name carries over`,
  'exact-key': () => text`the key is the same to the letter`,
  'same-block': () => text`the same block declares both`,
  settings: () => text`no other object of its type has the same settings`,
  'same-arguments': () => text`its module is called with the same arguments`,
  upgrade: () => text`its downloaded module has the one in place of the other`,
  'same-name': () => text`same resource name in another module`,
  'same-words': () => text`one address has all the words of the other`,
}

const AGAINST: Sentences<Doubt | Conflict> = {
  differs: (reason) => text`${its(reason)} differs`,
  'other-type': () => text`a \`moved\` block cannot change this type`,
  'other-provider': () => text`its provider reaches another account, region or cluster`,
  'other-parent': (reason) =>
    text`${its(reason)} pointed at ${who(reason)}, and will point elsewhere`,
  'other-users': () => text`what used the old object does not use the new one in the same way`,
  'other-siblings': (reason) => text`${who(reason)} beside it gives way to a different object`,
  'may-be-rotation': () => text`a new name is also how a generated secret is rotated`,
  'open-parent': (reason) =>
    text`${its(reason)} points at ${who(reason)}, which may or may not move`,
  crossed: (reason) => text`with this move, ${who(reason)} would be handed another object's value`,
  'users-disagree': (reason) => text`${who(reason)} speaks for another pair`,
  'may-be-elsewhere': (reason) => text`${its(reason)} differs, which may say where it lives`,
  'may-be-another-provider': () =>
    text`the plan alone does not say which provider configuration it had`,
  successor: () => text`the new address reads like a successor of the old one`,
  'other-key': () => text`one key leaves and another comes`,
  'other-label': (reason) => text`${its(reason)} says something else`,
  'other-arguments': () => text`its module is called with other arguments`,
  'unknown-arguments': () => text`the plan alone does not say what its old module was called with`,
  'block-stays': () => text`the old block is still there, or the new one was there before`,
  'unknown-parent': (reason) =>
    text`the sources do not say which object ${its(reason)} will point at`,
  unknown: (reason) => text`${its(reason)} is not known until apply`,
  'other-tag': (reason) => text`${its(reason)} have other values`,
  edited: (reason) => text`${its(reason)} is edited`,
}

function sameValues(
  clue: Reason<Clue>,
  { old, next }: Candidate,
  { concealer }: PlannedStack,
): string[] {
  const byTitle = new Map(clue.attributes?.slice(0, 4 * MOST_VALUES).map((one) => [one.title, one]))
  return [...byTitle.values()].slice(0, MOST_VALUES).map(({ title, path, keys }) => {
    // Where only a part of an attribute is equal, its whole value would mislead.
    if (keys.length > path.length) return `same in ${code(title)}`
    const value = concealer.inSentence(concealer.side(across(old, next), 'before', path))
    const isShown = value !== undefined && value !== 'null'
    return isShown ? `same ${code(title)}: ${code(value)}` : `same ${code(title)}`
  })
}

export function cluesOf(candidate: Candidate, planned: PlannedStack): string[] {
  return candidate.clues.flatMap((clue) => {
    const { kind } = clue
    const isValue =
      kind === 'unique-name' || kind === 'name' || kind === 'values' || kind === 'lone-values'
    return isValue ? sameValues(clue, candidate, planned) : [String(FOR[kind]({ ...clue, kind }))]
  })
}

export function objectionsTo({ conflicts, doubts }: Candidate): Text[] {
  return [...conflicts, ...doubts].map((reason) => AGAINST[reason.kind](reason))
}

/** The clues that would only break a tie are left out beside better ones. */
const TIE_BREAKERS = new Set<Clue>(['exact-key', 'same-words', 'same-name', 'settings'])

/** Why a pair is taken for a move, and what the change edits along with the address. */
export function evidenceFor(pair: Candidate, planned: PlannedStack): string[] {
  const telling = pair.clues.filter(({ kind }) => !TIE_BREAKERS.has(kind))
  const evidence = cluesOf(telling.length > 0 ? { ...pair, clues: telling } : pair, planned)
  const edited = unique(pair.edited.map(({ name }) => name))
  return edited.length > 0 ? [...evidence, `also edited: ${edited.map(code).join(', ')}`] : evidence
}
