// What a row of the table says: the edits that its stacks share, and those in which they differ.
import { groupBy, isDefined, type Some, unique } from '../common/collections'
import { code, codeList, count, joined, strong, text, type Text } from '../common/prose'
import { type Edit, keyOfEdit, UNKNOWN, WITHHELD } from '../diff/edits'
import type { DiffFact, EditFact } from '../facts/types/diffs'
import type { StackReport } from '../policy/report'
import { present } from './blocks'
import { blockOf, type Member, type Row } from './change-rows'
import { argumentWords, editWords, predicateOf, subjectOf } from './edit-words'

/** A stack's short name, such as `prod`. */
export type NameOf = (stack: StackReport) => string

/** One version of an edit, with the stacks that have it. */
interface Variant {
  edit: Edit
  stacks: StackReport[]
}

const MOST_LINES = 4
const MOST_VARIANTS = 3
const FATES: Partial<Record<DiffFact['action'], Text>> = {
  delete: strong('destroyed'),
  replace: strong('replaced'),
  unknown: strong('an action that is not known'),
  invoke: strong('invoked'),
  'create-and-forget': text`created anew, and the old object forgotten`,
  forget: text`leaves the state, and lives on`,
  create: text`created`,
  read: text`read during apply`,
}

/** What a provider computes anew had another value in each stack, which is no difference to tell. */
function withoutOldResult(edit: Edit): Edit {
  const isComputed = edit.kind === 'value' && edit.added[0] === UNKNOWN && edit.removed.length > 0
  return isComputed ? { ...edit, removed: [WITHHELD] } : edit
}

/** For each attribute that the row edits, the ways in which it does. */
function variantsOf(members: Member[]): Some<Variant>[] {
  // The instances of a block share a row only if they are alike, so one speaks for its stack.
  const speakers = [...groupBy(members, ({ stack }) => stack).values()].map(([first]) => first)
  const uses = speakers.flatMap(({ stack, edits }) => edits.map((edit) => ({ stack, edit })))
  if (speakers.length === 1) return uses.map(({ stack, edit }) => [{ edit, stacks: [stack] }])
  const bySubject = groupBy(uses, ({ edit }) => `${edit.kind === 'order'} ${subjectOf(edit)}`)
  return [...bySubject.values()].map((same) => {
    const isAlike = unique(same.map(({ edit }) => keyOfEdit(edit))).length === 1
    const told = isAlike
      ? same
      : same.map(({ stack, edit }) => ({ stack, edit: withoutOldResult(edit) }))
    const variants = [...groupBy(told, ({ edit }) => keyOfEdit(edit)).values()]
    return variants.map((own) => ({
      edit: own[0].edit,
      stacks: unique(own.map(({ stack }) => stack)),
    })) as Some<Variant>
  })
}

/** That a new object is `dev-db` in dev and `prod-db` in prod is no difference worth telling. */
function withoutStackNames(variants: Some<Variant>, nameOf: NameOf): Some<Variant> {
  const patterns = variants.flatMap(({ edit, stacks }) =>
    stacks.map((stack) => edit.added.join().replaceAll(nameOf(stack), '')),
  )
  if (unique(patterns).length > 1) return variants
  return [{ edit: variants[0].edit, stacks: variants.flatMap(({ stacks }) => stacks) }]
}

function variantsIn(row: Row, nameOf: NameOf): Some<Variant>[] {
  if (row.members[0].diff.action !== 'create') return variantsOf(row.members)
  // The new instances of a block need not be alike, so the first that differs between stacks is told.
  const instances =
    row.stacks.length > 1 ? groupBy(row.members, ({ diff }) => diff.address).values() : []
  for (const members of instances) {
    const all = variantsOf(members).map((variants) => withoutStackNames(variants, nameOf))
    if (!all.every((variants) => isShared(row, variants))) return all
  }
  return []
}

const isShared = (row: Row, [first]: Some<Variant>): boolean =>
  first.stacks.length === row.stacks.length

/** Whether all of the row's stacks make the very same change. */
export function isSameEverywhere(row: Row, nameOf: NameOf): boolean {
  if (row.isSweep) return row.members.length === row.addresses.length * row.stacks.length
  if (row.stacks.length === 1) return true
  return variantsIn(row, nameOf).every((variants) => isShared(row, variants))
}

/** "`desired_count` differs: in `dev`: 1 → 2; in `prod`: 4 → 6". */
function differenceWords(variants: Some<Variant>, nameOf: NameOf, isNew: boolean): Text {
  const where = ({ stacks }: Variant): Text => codeList(stacks.map(nameOf), 3)
  const [first] = variants
  if (variants.length === 1)
    return text`${strong(text`only in ${where(first)}`)}: ${editWords(first.edit)}`
  const each = variants.slice(0, MOST_VARIANTS).map((variant) => {
    if (!isNew) return text`in ${where(variant)}${predicateOf(variant.edit)}`
    const given = argumentWords(variant.edit)
    return given && text`${given} in ${where(variant)}`
  })
  const told = each.filter(isDefined)
  const rest = told.length > 0 && variants.length > told.length && '…'
  const values = told.length > 0 && text`: ${joined([...told, rest], '; ')}`
  return text`${subjectOf(first.edit)} ${strong('differs')}${values}`
}

function fateOf({ members, addresses }: Row): Text | undefined {
  const [{ diff }] = members
  const from = diff.movedFrom && (addresses.length > 1 ? blockOf(diff.movedFrom) : diff.movedFrom)
  const isIdle =
    ['update', 'output'].includes(diff.action) && members.every(({ edits }) => edits.length === 0)
  const words = present(
    from !== undefined && text`moved from ${code(from)}`,
    diff.isImported && text`imported`,
    FATES[diff.action],
    isIdle && text`no value changes, apart from those that the diff counts as hidden`,
  )
  return words.length > 0 ? joined(words, ', ') : undefined
}

/** The edits that a finding is about: those on its line, or the only one. */
function riskyEdits({ members }: Row): Set<Edit> {
  const risky = members.flatMap(({ edits, finding }) => {
    if (!finding || finding.losses) return []
    const { file, line } = finding.place ?? {}
    const isMeant = ({ place }: EditFact): boolean => place?.file === file && place?.line === line
    return edits.length === 1 ? edits : edits.filter((edit) => edit.place && isMeant(edit))
  })
  return new Set(risky)
}

/** The lines of a row's "change" cell. */
export function changeWords(row: Row, nameOf: NameOf): Text[] {
  const [{ diff }] = row.members
  const isNew = diff.action === 'create' || diff.action === 'read'
  const risky = riskyEdits(row)
  const all = variantsIn(row, nameOf)
  // The arguments of a new resource are in the pull request itself. A data source's are results.
  const shared = diff.action === 'create' ? [] : all.filter((variants) => isShared(row, variants))
  shared.sort(([a], [b]) => Number(risky.has(b.edit)) - Number(risky.has(a.edit)))
  const differing = all.filter((variants) => !isShared(row, variants))
  const sharedWords = ([{ edit }]: Some<Variant>): Text => {
    if (diff.action === 'read') return joined([subjectOf(edit), argumentWords(edit)], ' = ')
    return text`${editWords(edit, risky.has(edit))}${edit.forces && ', which forces it'}`
  }
  const most = all.length > MOST_LINES + 1 ? MOST_LINES : Infinity
  const lines = [
    ...shared.slice(0, most).map(sharedWords),
    ...differing.slice(0, most).map((variants) => differenceWords(variants, nameOf, isNew)),
  ]
  const more = shared.length + differing.length - lines.length
  return present(fateOf(row), ...lines, more > 0 && text`and ${count(more, 'more edit')}`)
}
