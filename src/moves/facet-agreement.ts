// Whether one facet of a new object is what the old object has.
import { isKnown, isValueObject } from '../hcl/values'
import { isEmpty, isObject, type Json } from '../plan/json'
import { meaningOf, sameMeaning } from '../plan/meaning'
import type { Change } from '../plan/plan'
import { agree, type Agreement, predict } from './agreement'
import { oldValue, stepsAtBase } from './old-object'
import type { Pairing } from './pairing'
import type { Facet } from './roles'
import type { Want } from './wanted'

function agreePrefix(old: Change, facet: Facet, prefix: string): Agreement {
  const oldPrefix = oldValue(old, facet)
  if (!isEmpty(oldPrefix)) return oldPrefix === prefix ? 'same' : 'differs'
  const name = old.before?.[facet.attribute.replace(/_prefix$/, '')] ?? old.before?.name
  return typeof name === 'string' &&
    name.startsWith(prefix) &&
    /^\d{8}[\da-f]*$/.test(name.slice(prefix.length))
    ? 'same'
    : 'differs'
}

function agreeByState(old: Change, { facet, value, isPlain }: Want, pairing: Pairing): Agreement {
  const before = oldValue(old, facet)
  if (before === value && value !== null && value !== '') return 'same'
  // An attribute that the old object lacks came with a newer provider, or with another type.
  if (before === undefined && facet.path.length === 1) return 'silent'
  if (isPlain && isEmpty(before) && isEmpty(value as Json)) return 'silent'
  const wanted = isPlain ? value : predict(value, pairing)
  if (wanted === null || wanted === '') {
    const matters =
      facet.role === 'setting'
        ? typeof before === 'object'
        : facet.role !== 'place' && facet.role !== 'prefix'
    return matters &&
      (typeof before === 'object' || facet.role !== 'cosmetic') &&
      meaningOf(before) !== ''
      ? 'differs'
      : 'silent'
  }
  if (facet.role === 'prefix' && typeof wanted === 'string') return agreePrefix(old, facet, wanted)
  if (facet.role === 'place' && isEmpty(before) && isPlain) return 'silent'
  // In a map, unlike a block, a key that is left out has no default.
  if (
    isObject(before) &&
    isValueObject(wanted) &&
    Object.keys(before).some((key) => !(key in wanted) && !isEmpty(before[key]))
  )
    return 'differs'
  return agree(before, wanted, facet.attribute, pairing, facet.role === 'name')
}

/** Where the base commit asks for the same as head, the state may only hold the provider's default or omission. */
function agreeByBase(
  old: Change,
  next: Change,
  { facet, value, isPlain }: Want,
  { input: { base, head } }: Pairing,
): Agreement {
  const steps = base && isPlain && facet.path.length === 1 ? stepsAtBase(old) : undefined
  const block = steps && base?.configuration.block(steps)
  if (!base || !steps || !block?.file || old.type !== next.type) return 'differs'
  const written = base.argument(
    base.modules.of(steps.slice(0, -1)),
    steps.at(-1) ?? old,
    facet.attribute,
  )
  if (written === undefined)
    return isEmpty(value as Json) && head.argument(next.module, next, facet.attribute) === undefined
      ? 'silent'
      : 'differs'
  // Any other difference is real: variables may have been different when the state was written.
  return isEmpty(oldValue(old, facet)) && isKnown(written) && sameMeaning(written, value as Json)
    ? 'same'
    : 'differs'
}

export function agreeFacet(old: Change, next: Change, want: Want, pairing: Pairing): Agreement {
  const byState = agreeByState(old, want, pairing)
  return byState === 'differs' ? agreeByBase(old, next, want, pairing) : byState
}
