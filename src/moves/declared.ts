// Pairs that the author has all but spelled out, in an `import` block or a `moved` block.
import { distance } from 'fastest-levenshtein'
import { groupBy } from '../common/collections'
import { placeAtBase, placeOf } from '../hcl/configuration'
import { hasMovedBlocks, mentionsOf } from '../hcl/refactorings'
import { formatKey, formatSteps, type Step, withoutKeys } from '../plan/address'
import { type Change, stepsAtBase, stepsOf } from '../plan/plan'
import { familyOf } from './attributes'
import type { Clue, Reason } from './evidence'
import type { Pairing } from './pairing'

export interface Declared {
  old: Change
  next: Change
  clue: Reason<Clue>
}

const MOST_SLIPS = 2
/** Among more objects of one type and key, some name is always a slip away. */
const MOST_NAMES = 32

/** An `import` block in place of a `moved` block adopts the object anew, and destroys it too. */
function imports({ olds, news }: Pairing): Declared[] {
  const idOf = ({ type, before }: Change): string | undefined =>
    before?.id && before.id !== 'none'
      ? JSON.stringify([type, before.id, before.arn, before.region])
      : undefined
  const adopted = [...news].filter((next) => next.importing)
  const byId = groupBy(adopted.length > 0 ? olds : [], idOf)
  return adopted.flatMap((next) =>
    (byId.get(idOf(next) ?? '') ?? []).map((old): Declared => ({
      old,
      next,
      clue: { kind: 'import' },
    })),
  )
}

/** A clean-up may delete a `moved` block that this state has not used yet. */
function deletedBlocks({ olds, input: { plan, base, head } }: Pairing): Declared[] {
  if (!base || !hasMovedBlocks(base.configuration)) return []
  return [...olds].flatMap((old) =>
    mentionsOf(base.configuration, stepsAtBase(old), 'from').flatMap(({ otherEnd, block }) => {
      const onward = mentionsOf(head.configuration, otherEnd, 'from').map((one) => one.otherEnd)
      const next = [otherEnd, ...onward]
        .map((steps) => plan.byAddress.get(formatSteps(steps)))
        .find((change) => change?.action === 'create')
      const clue: Reason<Clue> = { kind: 'deleted-block', place: placeAtBase(block) }
      return next ? [{ old, next, clue }] : []
    }),
  )
}

/** Gives the objects of a type whose address is a slip of the pen away from another address. */
function slipFinder(changes: Set<Change>): (type: string, steps: Step[]) => Change[] {
  const keyOf = (type: string, steps: Step[]): string =>
    familyOf(type) + steps.map(({ key }) => formatKey(key)).join('')
  const byKeys = groupBy(changes, (change) => keyOf(change.type, stepsOf(change)))
  return (type, steps) => {
    const alike = byKeys.get(keyOf(type, steps)) ?? []
    return (alike.length > MOST_NAMES ? [] : alike).filter(
      (change) => distance(withoutKeys(stepsOf(change)), withoutKeys(steps)) <= MOST_SLIPS,
    )
  }
}

/** The engine ignores a misspelt `from`, and destroys the object at a misspelt `to`. */
function mistypedBlocks({ olds, news, input: { head } }: Pairing): Declared[] {
  if (!hasMovedBlocks(head.configuration)) return []
  const [nearOlds, nearNews] = [slipFinder(olds), slipFinder(news)]
  const found: Declared[] = []
  for (const change of [...news, ...[...olds].filter((old) => old.previousAddress)]) {
    for (const { otherEnd, block } of mentionsOf(head.configuration, stepsOf(change), 'to')) {
      const clue: Reason<Clue> = { kind: 'mistyped-block', place: placeOf(block) }
      const pairs = news.has(change)
        ? nearOlds(change.type, otherEnd).map((old) => ({ old, next: change, clue }))
        : nearNews(change.type, stepsOf(change)).map((next) => ({ old: change, next, clue }))
      found.push(...pairs)
    }
  }
  return found
}

/** By the new object. */
export function declaredPairs(pairing: Pairing): Map<Change, Declared[]> {
  const all = [...imports(pairing), ...deletedBlocks(pairing), ...mistypedBlocks(pairing)]
  return groupBy(all, ({ next }) => next)
}
