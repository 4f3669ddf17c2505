// The way out of `same-object`: let go of the old address, and import under the new one.
import { groupBy } from '../../common/collections'
import { mentionsOf, removedBlockFor } from '../../hcl/refactorings'
import { withoutKeys } from '../../plan/address'
import { blockAddress, type Change, stepsOf } from '../../plan/plan'
import { sameKind } from '../../plan/resource-types'
import type { Analysis } from '../analysis'
import { placeAt, type PlannedStack } from '../planned-stack'
import type { SameObject, Twinship } from '../types/remarks'
import { findTwins, overwritesOnCreate, type Twins } from './same-object'

/** The blocks that keep the object. It still holds the plan's values. */
export interface Release extends Twins {
  /** What the `removed` block names. Absent where none can. */
  from?: string
  needsImport: boolean
  importId?: string
}

/** A type's successor is imported by the id that the old type had. */
function importIdOf({ doomed, twin }: Twins): string | undefined {
  const { id, security_group_rule_id: ruleId } = doomed.before ?? {}
  const given = sameKind(doomed.type, twin.type) ? id : ruleId
  return typeof given === 'string' && given !== '' ? given : undefined
}

export function findReleases(analysis: Analysis): Release[] {
  const twins = findTwins(analysis)
  if (twins.length === 0) return []
  const doomed = new Set(twins.map((one) => one.doomed))
  const byBlock = groupBy(analysis.planned.plan.changes, blockAddress)
  const verdicts = new Map<string, boolean>()
  // A `removed` block cannot name a key, and would also keep what really is to be destroyed.
  const isWholeBlock = (change: Change): boolean =>
    verdicts.getOrInsertComputed(
      blockAddress(change),
      () =>
        !change.deposed &&
        (byBlock.get(blockAddress(change)) ?? []).every(
          (other) => other.action === 'delete' && doomed.has(other),
        ) &&
        analysis.removalOf(change).removal.kind !== 'key',
    )
  return twins.map((pair) => {
    const { twin } = pair
    const isRepeatable =
      overwritesOnCreate(twin) || /_iam_(?:member|binding|policy)$/.test(twin.type)
    const needsImport = twin.action === 'create' && !isRepeatable
    return {
      ...pair,
      from: isWholeBlock(pair.doomed) ? withoutKeys(stepsOf(pair.doomed)) : undefined,
      needsImport,
      importId: needsImport ? importIdOf(pair) : undefined,
    }
  })
}

function twinshipOf({ head }: PlannedStack, { doomed, twin }: Twins): Twinship {
  if (doomed === twin) return 'overwritten'
  if (doomed.deposed) return 'deposed'
  if (twin.importing) return 'imported'
  if (!twin.before) return 'created'
  const isMoved = mentionsOf(head.configuration, stepsOf(doomed), 'from').length > 0
  return isMoved && doomed.action === 'delete' ? 'move-ignored' : 'kept'
}

/** An id is a value like any other, and may be built from a secret. */
function shownId({ concealer }: PlannedStack, { doomed, importId }: Release): string | undefined {
  if (importId === undefined) return undefined
  const name = importId === doomed.before?.id ? 'id' : 'security_group_rule_id'
  const { shape } = concealer.sides(doomed, [name]).before
  return shape.kind === 'string' && shape.text === importId ? importId : undefined
}

export function describeSameObjects(analysis: Analysis): SameObject[] {
  const { planned, releaseProofs } = analysis
  return findReleases(analysis).map((release) => {
    const { doomed, twin, from, needsImport } = release
    const steps = stepsOf(doomed)
    const removal = doomed.action === 'delete' ? analysis.removalOf(doomed).removal : undefined
    return {
      address: doomed.address,
      how: twinshipOf(planned, release),
      twin: twin.address,
      place: removal?.place ?? placeAt(planned, stepsOf(twin)),
      release: from,
      hasRemovedBlock: removedBlockFor(planned.head.configuration, steps)?.length === steps.length,
      needsImport,
      importId: shownId(planned, release),
      isProved: releaseProofs?.get(doomed.address),
    }
  })
}
