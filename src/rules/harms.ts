// What the rules about harm without a destroy share: how it is grouped, listed and approved.
import { groupBy, type Some, unique } from '../common/collections'
import { code, codeList, count, list, text, type Text } from '../common/prose'
import type { Harm } from '../facts/types/remarks'
import type { Draft } from './rule'
import { addressesOf, MOST_FINDINGS, resources } from './wording'

const MOST_NAMED = 8
const MOST_INLINE = 3

/** What one harm does: "drops a column with its data: `coupon`". */
export function spellEffect({ effect, items, itemCount }: Harm): Text {
  if (items.length === 0) {
    const hidden = effect.endsWith('remove') || effect.endsWith('removes')
    return text`${effect}${hidden && ` ${count(itemCount, 'entry', 'entries')}`}`
  }
  const named = items.slice(0, MOST_NAMED).map(code)
  const rest = itemCount - named.length
  const names = list([...named, ...(rest > 0 ? [`${rest} more`] : [])], MOST_NAMED + 1)
  return text`${effect}${/(?:removes?|match)$/.test(effect) ? '' : ':'} ${names}`
}

/** One attribute of one type is one cause, as when a shared module's default changes. */
export function byAttribute(harms: Harm[]): Some<Harm>[] {
  const groups = groupBy(harms, ({ type, attribute, isUnsure }) =>
    [type, attribute, isUnsure].join(),
  )
  if (groups.size <= MOST_FINDINGS) return [...groups.values()]
  return [...groupBy(harms, ({ isUnsure }) => isUnsure === true).values()]
}

function isAlike(one: Harm, other: Harm): boolean {
  return (
    one.attribute === other.attribute &&
    one.effect === other.effect &&
    one.itemCount === other.itemCount &&
    one.items.every((name, at) => name === other.items[at])
  )
}

/** The parts of a finding that say what is done to which objects. `summary` is for a mixed group. */
export function tell(
  harms: Some<Harm>,
  summary: string,
): Pick<Draft, 'message' | 'place' | 'details' | 'subject'> {
  const [first] = harms
  const addresses = addressesOf(harms)
  const values = unique(harms.map(({ address, digest }) => `${address} ${digest}`))
  const told = { place: first.place, subject: values.sort().join() }
  const objects = addresses.length > MOST_INLINE ? resources(addresses) : codeList(addresses)
  if (harms.every((harm) => isAlike(harm, first))) {
    const listed = addresses.length > MOST_INLINE ? addresses : []
    return {
      ...told,
      message: text`On ${objects}, ${code(first.attribute)} ${spellEffect(first)}.`,
      details: listed.map((address) => ({ text: code(address) })),
    }
  }
  return {
    ...told,
    message: text`This change ${summary} ${objects}.`,
    details: harms.map((harm) => ({
      text: text`${code(harm.address)}: ${code(harm.attribute)} ${spellEffect(harm)}`,
    })),
  }
}

/** The objects that the policy weighs like destroys. */
export function harmedIn(harms: Harm[]): NonNullable<Draft['harmed']> {
  return [...new Map(harms.map(({ address, type }) => [address, { address, type }])).values()]
}
