// References, read backwards: what held the old object's id and now refers to a new one says that they are one.
import { groupBy, sole, unique } from '../common/collections'
import { isKnown, isValueObject, opened, type Reference, Unknown, type Value } from '../hcl/values'
import { child, embeddedJson, type Json, valueAt } from '../plan/json'
import type { Change } from '../plan/plan'
import { agree, predict } from './agreement'
import { compare, isSize } from './compare'
import { isSuccessor } from './look-alikes'
import { oldValue } from './old-object'
import type { Pair, Pairing } from './pairing'
import { type Facet, familyOf } from './roles'
import { MOST_PER_KEY, type Pass, unrivalled } from './search'
import { isRewording } from './spelling'
import { unknownOutputs } from './users'

/** The part of an old value that stands where these references stand now. */
type Visit = (old: Json | undefined, references: Reference[]) => void

function piecesOf(old: string, parts: (string | Reference)[]): string[] | undefined {
  const pieces: string[] = []
  let at = 0
  for (const [index, part] of parts.entries()) {
    const following = parts[index + 1]
    if (typeof part !== 'string' && typeof following === 'object') return undefined
    const end =
      typeof part === 'string'
        ? at + part.length
        : typeof following === 'string'
          ? old.indexOf(following, at + 1)
          : old.length
    if (end < 0 || (typeof part === 'string' && !old.startsWith(part, at))) return undefined
    pieces.push(old.slice(at, end))
    at = end
  }
  return pieces
}

/** Walks an old and a planned value side by side, as far as their parts can be told to belong together. */
function align(
  old: Json | undefined,
  planned: Value,
  isOrdered: boolean,
  pairing: Pairing,
  visit: Visit,
): void {
  const wanted = opened(planned)
  const whole = (): void => visit(old, pairing.wants.head.waitsFor(wanted))
  if (isKnown(wanted)) return
  if (wanted instanceof Unknown) {
    const document =
      wanted.encodes !== undefined && typeof old === 'string' ? embeddedJson(old) : undefined
    if (document) return align(document, wanted.encodes ?? null, true, pairing, visit)
    const pieces = wanted.parts && typeof old === 'string' ? piecesOf(old, wanted.parts) : undefined
    wanted.parts?.forEach(
      (part, index) => pieces && typeof part === 'object' && visit(pieces[index], [part]),
    )
    return whole()
  }
  if (isValueObject(wanted)) {
    const object = Array.isArray(old) && old.length === 1 ? old[0] : old
    for (const [name, item] of Object.entries(wanted))
      align(child(object, name), item, isOrdered, pairing, visit)
    return
  }
  if (!Array.isArray(wanted) || !Array.isArray(old) || old.length > MOST_PER_KEY * 4) return whole()
  for (const [index, item] of wanted.entries()) {
    const fitting = isValueObject(item)
      ? old.filter((other) => agree(other, predict(item, pairing), '', pairing) !== 'differs')
      : []
    const byPosition = old.length === wanted.length && (isOrdered || old.length === 1)
    if (fitting.length === 1 || byPosition)
      align(sole(fitting) ?? old[index], item, isOrdered, pairing, visit)
  }
  whole()
}

/** Visits every reference of one planned object, against the state that it has or will take over. */
function visitUses(user: Change, old: Change, pairing: Pairing, visit: Visit): void {
  for (const { facet, value, isPlain } of pairing.wants.of(user)) {
    if (
      isPlain ||
      !pairing.wants.head.waitsFor(value).some(({ change }) => pairing.news.has(change))
    )
      continue
    // `terraform_data` keeps a tuple as it is, where a provider may have made a set of it.
    align(oldValue(old, facet), value, user.type === 'terraform_data', pairing, visit)
  }
}

/** `"cart-${random_id.suffix.hex}"` is no name until its suffix is paired, but its fixed part already says whose it is. */
function namedAfterTwins(pairing: Pairing): Pick<Pair, 'old' | 'next'>[] {
  const olds = groupBy(pairing.olds, (old) => old.type)
  const proposals = [...pairing.news].flatMap((next) => {
    const few = olds.get(next.type) ?? []
    const names =
      few.length > MOST_PER_KEY
        ? []
        : pairing.wants.of(next).filter(({ facet }) => facet.role === 'name')
    return names.flatMap(({ facet, value }) => {
      const parts =
        value instanceof Unknown &&
        value.parts?.some((part) => typeof part === 'string' && /\w/.test(part)) &&
        value.parts
      const fits = (old: Change): boolean =>
        Boolean(
          parts &&
          piecesOf(String(oldValue(old, facet)), parts) &&
          !compare(old, next, pairing).veto,
        )
      return few.filter(fits).map((old) => ({ old, next }))
    })
  })
  return unrivalled(proposals)
}

/** A label that another destroyed object has too never said which one this is. */
function isSharedLabel(old: Change, facet: Facet, pairing: Pairing): boolean {
  const sharing = pairing.heldIn(oldValue(old, facet), old.type, facet.path)
  return sharing.some(
    (other) =>
      other !== old && other.action === 'delete' && oldValue(other, facet) === oldValue(old, facet),
  )
}

export const byUsers: Pass = ({ pairing, siblings }) => {
  const votes = new Map<string, { old: Change; next: Change; user: string }>()
  const voteFor =
    (user: string): Visit =>
    (value, references) => {
      const waiting = references.filter(({ change }) => pairing.news.has(change))
      for (const group of groupBy(waiting, ({ change }) => familyOf(change.type)).values()) {
        const next = sole(unique(group.map(({ change }) => change)))
        const held = next && group.flatMap(({ path }) => pairing.heldIn(value, next.type, path))
        const old = sole(unique(held ?? []).filter((object) => pairing.olds.has(object)))
        if (old && next && !votes.has(`${old.address} ${next.address}`))
          votes.set(`${old.address} ${next.address}`, { old, next, user })
      }
    }
  for (const user of pairing.input.plan.changes) {
    const isKept = user.action === 'update' || user.action === 'replace' || pairing.byNew.has(user)
    if (isKept && !pairing.input.excluded.has(user))
      visitUses(user, pairing.byNew.get(user)?.old ?? user, pairing, voteFor(user.address))
  }
  for (const { old, next } of namedAfterTwins(pairing))
    visitUses(next, old, pairing, voteFor(next.address))
  for (const { name, output, value } of unknownOutputs(pairing))
    align(output.before, value, true, pairing, voteFor(`output.${name}`))
  const proposals = [...votes.values()].flatMap(({ old, next, user }): Pair[] => {
    const { veto, binding, edited } = compare(old, next, pairing)
    // A user can also be pointed at a successor on purpose, and then the label usually says so.
    const isHarmless = (facet: Facet): boolean =>
      isRewording(oldValue(old, facet), valueAt(next.after, facet.path)) ||
      isSharedLabel(old, facet, pairing)
    const edits = edited.filter((facet) => !isSize(old, facet))
    const isSameObject = edits.every((facet) => facet.role === 'label' && isHarmless(facet))
    // An edit of its own is enough to raise a doubt.
    const { vetoed, doubted, support } = siblings.standing(old, next)
    return veto ||
      binding.length > 0 ||
      !isSameObject ||
      vetoed ||
      (doubted && edits.length === 0) ||
      (support === 0 && isSuccessor(old, next))
      ? []
      : [{ old, next, evidence: [{ kind: 'user', user }], firm: true, edited }]
  })
  return unrivalled(proposals)
}
