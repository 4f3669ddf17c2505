import { parseAddress, type Step } from '../plan/address'
import { type Json, valueAt } from '../plan/json'
import { type Change, stepsOf } from '../plan/plan'
import type { Facet } from './roles'

/** Where the base commit has an object that an existing `moved` block has already carried on. */
export function stepsAtBase(old: Change): Step[] {
  return old.previousAddress ? parseAddress(old.previousAddress) : stepsOf(old)
}

export function oldValue(old: Change, facet: Facet): Json | undefined {
  const whole =
    old.before?.[
      old.type === 'null_resource' && facet.attribute === 'triggers_replace'
        ? 'triggers'
        : facet.attribute
    ]
  return facet.path.length > 1 ? valueAt(whole, facet.path.slice(1)) : whole
}
