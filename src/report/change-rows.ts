// Gathers the changes of all stacks into rows, so that each thing is told once: one row for the
// same change in dev, staging and prod, and one for the same edit on sixty resources.
import { groupBy, type Some, unique } from '../common/collections'
import { keyOfEdit } from '../diff/edits'
import type { DiffFact, EditFact } from '../facts/types/diffs'
import type { Finding, StackReport } from '../policy/report'

/** What one stack does to one object. */
export interface Member {
  stack: StackReport
  diff: DiffFact
  /** Those of its edits that this row tells. */
  edits: EditFact[]
  /** The worst finding that names it. */
  finding?: Finding
}

/** One row of the table of changes. All its members have the same action. */
export interface Row {
  members: Some<Member>
  addresses: string[]
  stacks: StackReport[]
  /** Its members differ only in their address, and are too many to name. */
  isSweep: boolean
}

/** From this many objects on, an edit that they share is a row of its own. */
const FEWEST_IN_SWEEP = 3
const RISK: DiffFact['action'][] = [
  'delete',
  'replace',
  'unknown',
  'invoke',
  'create-and-forget',
  'forget',
  'update',
  'read',
  'create',
  'none',
  'output',
]

function rowOf(members: Some<Member>, isSweep = false): Row {
  return {
    members,
    addresses: unique(members.map(({ diff }) => diff.address)),
    stacks: unique(members.map(({ stack }) => stack)),
    isSweep,
  }
}

/** An address without its instance keys, which is the block that declares it. */
export function blockOf(address: string): string {
  return address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, '')
}

/** An object that a finding names keeps its own row, so that it cannot be lost in a crowd. */
function isRoutineUpdate({ diff, finding }: Member): boolean {
  return diff.action === 'update' && !finding && !diff.movedFrom && !diff.isImported
}

/** Takes the edits that many objects share out of their members, and gives them rows. */
function takeSweeps(members: Member[]): { sweeps: Row[]; rest: Member[] } {
  const updates = members.filter(isRoutineUpdate)
  const uses = updates.flatMap((member, at) => member.edits.map((edit) => ({ member, at, edit })))
  const shared = [...groupBy(uses, ({ edit }) => keyOfEdit(edit)).values()].filter(
    (same) =>
      same.length >= FEWEST_IN_SWEEP &&
      unique(same.map(({ member }) => member.diff.address)).length >= FEWEST_IN_SWEEP,
  )
  // Two tags that change on the same sixty resources are one row.
  const together = groupBy(shared, (same) => same.map(({ at }) => at).join())
  const sweeps = [...together.values()].map((group) => {
    const edits = group.map(([{ edit }]) => edit)
    return rowOf(group[0].map(({ member }) => ({ ...member, edits })) as Some<Member>, true)
  })
  const swept = new Set(shared.flat().map(({ edit }) => edit))
  const rest = members.flatMap((member) => {
    const edits = member.edits.filter((edit) => !swept.has(edit))
    return edits.length > 0 || member.edits.length === 0 ? [{ ...member, edits }] : []
  })
  return { sweeps, rest }
}

/** Equal for the instances of one block that a reader need not tell apart. */
function likenessOf(members: Some<Member>): string {
  const [{ diff, finding }] = members
  const hasTellingEdits = diff.action !== 'create'
  const each = members.map(({ stack, edits }) => [
    stack.name,
    hasTellingEdits ? edits.map(keyOfEdit) : [],
  ])
  const isIdle = diff.action === 'update' && diff.edits.length === 0
  const from = diff.movedFrom && blockOf(diff.movedFrom)
  const block = isIdle ? '' : blockOf(diff.address)
  return JSON.stringify([block, diff.action, from, diff.isImported, finding?.rule, each])
}

/** Lower is riskier. Tags and sweeps are what a reviewer most often skims. */
function ranksOf({ members, isSweep }: Row): number[] {
  const [{ diff }] = members
  const isOnlyTags =
    diff.action === 'update' &&
    members.every(({ edits }) => edits.every(({ tag }) => tag !== undefined))
  return [
    Number(!members.some(({ finding }) => finding?.blocks)),
    Number(!members.some(({ finding }) => finding)),
    isOnlyTags ? RISK.indexOf('none') : RISK.indexOf(diff.action),
    Number(isSweep),
  ]
}

/** The riskiest first. */
export function rowsOf(members: Member[]): Row[] {
  const { sweeps, rest } = takeSweeps(members)
  const byObject = groupBy(rest, ({ diff }) =>
    [diff.action, diff.address, diff.movedFrom, diff.isImported].join('\n'),
  )
  const alike = [...groupBy(byObject.values(), likenessOf).values()]
  const rows = [...alike.map((objects) => rowOf(objects.flat() as Some<Member>)), ...sweeps]
  return rows
    .map((row) => ({ row, rank: ranksOf(row).reduce((sum, rank) => sum * RISK.length + rank) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ row }) => row)
}
