// The attributes that force a replacement, with their old and new values.
import { groupBy, sole } from '../common/collections'
import { formatPath, type Path } from '../plan/json'
import type { Change } from '../plan/plan'
import type { Sides } from '../secrets/conceal'
import type { Concealed } from '../secrets/concealed'
import type { Analysis } from './analysis'
import type { Forcing } from './types/losses'

const MOST_FORCING = 5

/** Two values that stand in the same place, and the path to it as it may be shown. */
interface Pair extends Sides {
  path: Path
}

/** The pairs one level further in, where both sides are built alike. */
function partsOf({ path, before, after }: Pair): Pair[] {
  const [old, next] = [before.shape, after.shape]
  // Replacements are grouped by this path, and approvals by their group, so it enters JSON alone.
  if (old.kind === 'encoded' && next.kind === 'encoded' && old.format === 'json') {
    return [{ path, before: old.content, after: next.content }]
  }
  if (old.kind === 'list' && next.kind === 'list' && old.items.length === next.items.length) {
    return old.items.map((item, at) => ({
      path: [...path, at],
      before: item,
      after: after.child(at),
    }))
  }
  if (old.kind !== 'map' || next.kind !== 'map') return []
  // A key that holds a secret is paired by a number, and is absent from a side that lacks that.
  const entryOf = (side: Concealed, entries: typeof old.entries, key: string | number): Concealed =>
    entries.get(key)?.value ?? side.child(key)
  return [...new Map([...old.entries, ...next.entries])].map(([key, { name }]) => ({
    path: [...path, name],
    before: entryOf(before, old.entries, key),
    after: entryOf(after, next.entries, key),
  }))
}

/** The engine names a whole map or document where one entry in it changed. This finds the entry. */
function narrow(pair: Pair): Pair {
  const differs = ({ before, after }: Pair): boolean => !before.meansTheSame(after)
  const changed = sole(partsOf(pair).values().filter(differs).take(2).toArray())
  return changed ? narrow(changed) : pair
}

export function forcingOf(
  change: Change,
  { planned: { concealer }, moves: { causes } }: Analysis,
): Forcing[] {
  return [...groupBy(change.replacePaths, formatPath).values()]
    .slice(0, MOST_FORCING)
    .map(([whole]) => {
      const safe = concealer.safePath(change, whole)
      const { path, before, after } = narrow({ path: safe, ...concealer.sides(change, safe) })
      const waitsFor = (causes.of(change, path)[0] ?? causes.of(change, whole)[0])?.address
      return {
        attribute: concealer.showPath(path),
        before: concealer.inSentence(before),
        after: concealer.inSentence(after),
        waitsFor,
      }
    })
}
