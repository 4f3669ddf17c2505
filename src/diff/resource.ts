// The differences of one resource: what forces its replacement, and what is only noise.
import { groupBy } from '../common/collections'
import type { Path } from '../plan/json'
import type { Concealed, Shape } from '../secrets/concealed'
import { compare, compareMaps } from './compare'
import {
  type Difference,
  type HiddenReason,
  isShown,
  type MapDifference,
  orHidden,
  type Part,
} from './difference'

export interface Sides {
  before: Concealed
  after: Concealed
}

export interface ResourceOptions {
  /** A new object is made, so its provider will work out afresh whatever is not written. */
  isNewObject: boolean
  forcing: Path[]
  /** The policy's `hide`. */
  hide: string[]
  /** Whether the resource's block sets an argument, such as `['root_block_device', 'iops']`. */
  isWritten(names: string[]): boolean
}

/** Attributes in which a provider repeats another, together with its own defaults. */
export const REPEATS = new Map([
  ['tags_all', 'tags'],
  ['effective_labels', 'labels'],
  ['terraform_labels', 'labels'],
])

const hidden = (reason: HiddenReason): Difference => ({ kind: 'hidden', reason })

function partsOf(difference: Difference): Part[] {
  return 'parts' in difference ? difference.parts : []
}

/** Marks the deepest part that each path reaches. Says whether any of them reached one. */
function markForcing(parts: Part[], paths: Path[]): boolean {
  const byStep = groupBy(paths, ([step]) => step)
  const reached = parts.filter((part) => byStep.has(part.step) && isShown(part))
  for (const part of reached) {
    const rest = (byStep.get(part.step) ?? []).map((path) => path.slice(1))
    part.forces = !markForcing(partsOf(part.difference), rest)
  }
  return reached.length > 0
}

/** The value is unknown until apply, or it is a zero that the old provider stored for "not set". */
function isLeftToProvider(difference: Difference): boolean {
  if (difference.kind === 'changed') return difference.after.shape.kind === 'unknown'
  if (difference.kind === 'added') return difference.value.shape.kind === 'unknown'
  if (difference.kind !== 'removed') return false
  const { shape } = difference.value
  return shape.kind === 'literal' && (shape.text === 'false' || shape.text === '0')
}

/** Hides the forty "(known after apply)" of a new object, but none that the author wrote. */
function hideComputed(whole: Difference, names: string[], options: ResourceOptions): void {
  for (const part of partsOf(whole)) {
    if (part.forces) continue
    const { difference, name = '' } = part
    const path = whole.kind === 'map' ? [...names, name] : names
    if (difference.kind === 'map' || difference.kind === 'list') {
      hideComputed(difference, path, options)
      part.difference = orHidden(difference)
    } else if (whole.kind === 'map' && isLeftToProvider(difference) && !options.isWritten(path)) {
      part.difference = hidden('computed')
    }
  }
}

function entriesOf({ shape }: Concealed): Extract<Shape, { kind: 'map' }>['entries'] | undefined {
  if (shape.kind === 'null') return new Map()
  return shape.kind === 'map' ? shape.entries : undefined
}

function repeatsAnother(name: string, { before, after }: Sides): boolean {
  const original = REPEATS.get(name)
  const isRepeated = (side: Concealed): boolean => {
    const [copy, source] = [side.child(name), side.child(original ?? '')]
    return copy.equals(source) || (copy.isEmpty && source.isEmpty)
  }
  return original !== undefined && isRepeated(before) && isRepeated(after)
}

export function compareResource(sides: Sides, options: ResourceOptions): MapDifference {
  const [before, after] = [entriesOf(sides.before), entriesOf(sides.after)]
  if (!before || !after) {
    // The plan marks the whole object as sensitive, so not even its attributes have names.
    const difference = compare(sides.before, sides.after, 'attribute')
    const parts = difference ? [{ step: '', name: 'attributes', difference }] : []
    return { kind: 'map', parts, unchanged: 0 }
  }
  const whole = compareMaps(before, after, 'resource', ['id', 'name'])
  const forcingNames = new Set(options.forcing.map(([name]) => name))
  for (const part of whole.parts) {
    const name = String(part.step)
    if (forcingNames.has(name)) {
      // Whatever forces a replacement is shown, even `""` that becomes null.
      if (part.difference.kind === 'hidden')
        part.difference = {
          kind: 'changed',
          before: sides.before.child(name),
          after: sides.after.child(name),
        }
    } else if (isShown(part) && options.hide.includes(name)) part.difference = hidden('policy')
    else if (isShown(part) && repeatsAnother(name, sides)) part.difference = hidden('repeated')
  }
  if (forcingNames.size > 0) markForcing(whole.parts, options.forcing)
  if (options.isNewObject) hideComputed(whole, [], options)
  return whole
}
