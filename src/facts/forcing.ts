// The attributes that force a replacement, with their old and new values.
import { groupBy, sole } from '../common/collections'
import { child, formatPath, isObject, type Json, type Path } from '../plan/json'
import { sameMeaning } from '../plan/meaning'
import { type Change } from '../plan/plan'
import { ENCODED } from '../secrets/conceal'
import type { Analysis } from './analysis'
import type { Forcing } from './types/losses'

const MOST_FORCING = 5

/** The engine names a whole map or document where one entry in it changed. The values are concealed already. */
function narrow(
  path: Path,
  before: Json | undefined,
  after: Json | undefined,
): { path: Path; before?: Json; after?: Json } {
  const isComparable =
    (isObject(before) && isObject(after)) ||
    (Array.isArray(before) && Array.isArray(after) && before.length === after.length)
  const steps = isComparable ? Object.keys({ ...(before as object), ...(after as object) }) : []
  const step = sole(steps.filter((one) => !sameMeaning(child(before, one), child(after, one))))
  if (step === undefined) return { path, before, after }
  return narrow(
    step === ENCODED ? path : [...path, Array.isArray(before) ? Number(step) : step],
    child(before, step),
    child(after, step),
  )
}

export function forcingOf(
  change: Change,
  { planned: { concealer }, moves: { causes } }: Analysis,
): Forcing[] {
  return [...groupBy(change.replacePaths, formatPath).values()]
    .slice(0, MOST_FORCING)
    .map(([whole]) => {
      const safe = concealer.safePath(change, whole)
      const { path, before, after } = narrow(
        safe,
        concealer.side(change, 'before', safe),
        concealer.side(change, 'after', safe),
      )
      const waitsFor = (causes.of(change, path)[0] ?? causes.of(change, whole)[0])?.address
      return {
        attribute: concealer.showPath(path),
        before: concealer.inSentence(before),
        after: concealer.inSentence(after),
        waitsFor,
      }
    })
}
