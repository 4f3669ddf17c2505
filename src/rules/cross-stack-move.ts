import { groupBy, sole, unique } from '../common/collections'
import { code, sentences, text } from '../common/prose'
import type { ChangeFacts } from '../facts/types/change'
import type { Loss } from '../facts/types/losses'
import type { Identity } from '../facts/types/moves'
import type { StackFacts } from '../facts/types/stack'
import { importBlockText, removedBlockText } from '../hcl/write'
import { parseAddress, withoutKeys } from '../plan/address'
import type { Rule } from './rule'
import { dataWarning, item, resources, subjectsOf } from './wording'

interface Arrival {
  stack: StackFacts
  address: string
  identity: Identity
}

const arrivalIndexes = new WeakMap<ChangeFacts, Map<string, Arrival[]>>()

function arrivalsIn(change: ChangeFacts): Map<string, Arrival[]> {
  const index = arrivalIndexes.get(change) ?? new Map<string, Arrival[]>()
  if (!arrivalIndexes.has(change))
    for (const stack of change.stacks)
      for (const arrival of stack.arrivals)
        index.getOrInsert(arrival.identity.key, []).push({ ...arrival, stack })
  arrivalIndexes.set(change, index)
  return index
}

export const crossStackMove: Rule = ({ stack, change, take }) => {
  const arrivalOf = ({ identity }: Loss): Arrival | undefined => {
    const agrees = (other: Arrival): boolean =>
      other.stack !== stack &&
      Object.entries(other.identity.places).every(
        ([name, digest]) => (identity?.places[name] ?? digest) === digest,
      )
    const candidates = identity && arrivalsIn(change).get(identity.key)
    return candidates && candidates.length <= change.stacks.length * 4
      ? sole(candidates.filter(agrees))
      : undefined
  }
  const found = stack.losses.flatMap((loss) => {
    const arrival = arrivalOf(loss)
    return arrival ? [{ loss, arrival }] : []
  })
  const unrivalled = [...groupBy(found, ({ arrival }) => arrival).values()]
    .filter((group) => group.length === 1)
    .flat()
  return [...groupBy(unrivalled, ({ arrival }) => arrival.stack)].flatMap(([target, matches]) => {
    // Objects with no name of their own only come along with one that has.
    if (matches.every(({ loss }) => loss.identity?.isWeak)) return []
    const destinations = new Map(matches.map(({ loss, arrival }) => [loss, arrival.address]))
    const losses = take((loss) => destinations.has(loss))
    if (losses.length === 0) return []
    // Letting go of a whole module would also orphan whatever in it really is to be destroyed.
    const isWhole = (subject: string): boolean =>
      stack.losses.every((loss) => loss.removal?.subject !== subject || destinations.has(loss))
    const whole = new Set(subjectsOf(losses).filter(isWhole))
    const released = unique(
      losses.map((loss) =>
        withoutKeys(
          parseAddress(
            whole.has(loss.removal?.subject ?? '') ? (loss.removal?.subject ?? '') : loss.address,
          ),
        ),
      ),
    )
    const imports = losses.map((loss) =>
      importBlockText(destinations.get(loss) ?? '', loss.importId),
    )
    return [
      {
        rule: 'cross-stack-move',
        losses,
        message: sentences(
          text`This stack destroys ${resources(losses)} that ${code(target.name)} creates, since each has its own state.`,
          dataWarning(losses),
        ),
        place: losses[0]?.removal?.place,
        details: losses.map((loss) =>
          item(loss, text`becomes ${code(destinations.get(loss) ?? '')}`),
        ),
        snippets: [
          {
            intro: text`Add this in ${code(stack.directory)}:`,
            hcl: released.map(removedBlockText).join('\n'),
          },
          {
            intro: text`And this in ${code(target.directory)}${losses.every((loss) => loss.importId) ? '' : ", with the import id from the provider's documentation where it is missing"}:`,
            hcl: imports.join('\n'),
          },
        ],
        advice: text`Apply ${code(target.name)} first, so that the import is known to work, and then ${code(stack.name)}.`,
      },
    ]
  })
}
