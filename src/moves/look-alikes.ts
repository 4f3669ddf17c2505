import type { Evaluation } from '../hcl/evaluation'
import { isKnown } from '../hcl/values'
import { nameOf, type Step } from '../plan/address'
import type { Json } from '../plan/json'
import { meaningOf } from '../plan/meaning'
import { type Change, stepsOf } from '../plan/plan'
import { stepsAtBase } from './old-object'
import type { Pairing } from './pairing'
import type { Siblings } from './siblings'
import { Users } from './users'

const META_ARGUMENTS = new Set(['source', 'version', 'count', 'for_each'])
const GENERATION = /\d+|(?<![a-z])(?:blue|green|previous|next)(?![a-z])/g

function hasBlock(evaluation: Evaluation, steps: Step[]): boolean | undefined {
  return evaluation.configuration.block(steps)
    ? true
    : evaluation.presence(steps).is === 'unknown'
      ? undefined
      : false
}

/** The text arguments of the call of the module that holds an object. */
export function callArguments(
  evaluation: Evaluation | undefined,
  address: Step[],
): Map<string, string> {
  const [outer, call] = [address.slice(0, -2), address.at(-2)]
  const names = [
    ...(evaluation?.configuration.block(address.slice(0, -1))?.attributes.keys() ?? []),
  ].filter((name) => !META_ARGUMENTS.has(name))
  const values = names.map(
    (name) =>
      [name, call && evaluation?.argument(evaluation.modules.of(outer), call, name)] as const,
  )
  return new Map(
    values.filter((entry): entry is [string, string] => typeof entry[1] === 'string').sort(),
  )
}

/** The list behind the `count` of one step of an address. */
export function listAt(
  evaluation: Evaluation | undefined,
  address: Step[],
  depth: number,
): Json[] | undefined {
  const { block = '', key } = address[depth] ?? {}
  const items =
    typeof key === 'number'
      ? evaluation?.countedList(evaluation.modules.of(address.slice(0, depth)), block)?.items
      : undefined
  return items && isKnown(items) ? (items as Json[]) : undefined
}

/** `key_2026` and `key_2027`, or `["blue"]` and `["green"]`: how people rotate something on purpose. */
export function isSuccessor(old: Change, next: Change): boolean {
  const [before, after] = [old, next].map((change) =>
    stepsOf(change)
      .map((step) =>
        `${nameOf(step)} ${typeof step.key === 'string' ? step.key : ''}`.toLowerCase(),
      )
      .join(),
  )
  const generations = (text = ''): string =>
    (text.match(GENERATION) ?? []).map((word) => word.replace(/^0+/, '')).join()
  return (
    before?.replace(GENERATION, '#') === after?.replace(GENERATION, '#') &&
    generations(before) !== generations(after)
  )
}

/** What speaks against two objects that little but their likeness connects. It holds until the next pair is made. */
export class LookAlikes {
  private readonly users: Users
  private readonly meanings = new Map<Json[], Set<string>>()

  constructor(
    private readonly pairing: Pairing,
    private readonly siblings: Siblings,
  ) {
    this.users = new Users(pairing)
  }

  /** Another module call that is given another name, say, is another deployment. */
  private areCalledDifferently(old: Change, next: Change): boolean {
    const { base, head } = this.pairing.input
    if (old.module.path === next.module.path) return false
    const after = callArguments(head, stepsOf(next))
    return [...callArguments(base, stepsAtBase(old))].some(
      ([name, value]) => (after.get(name) ?? value) !== value,
    )
  }

  private listItem(
    side: Evaluation | undefined,
    steps: Step[],
  ): { item: string; all: Set<string> } | undefined {
    const depth = steps.findLastIndex(({ key }) => typeof key === 'number')
    const list = listAt(side, steps, depth)
    return (
      list && {
        item: meaningOf(list[Number(steps[depth]?.key)]),
        all: this.meanings.getOrInsertComputed(list, () => new Set(list.map(meaningOf))),
      }
    )
  }

  /** Their indexes stand for different items of what is, give or take some items, one list. */
  standForOtherItems(old: Change, next: Change): boolean {
    const { base, head } = this.pairing.input
    const before = base && this.listItem(base, stepsAtBase(old))
    const after = before && this.listItem(head, stepsOf(next))
    return (
      after !== undefined &&
      before !== undefined &&
      before.item !== after.item &&
      (before.all.has(after.item) || after.all.has(before.item))
    )
  }

  areApart(old: Change, next: Change): boolean {
    const { support, vetoed, doubted } = this.siblings.standing(old, next)
    if (vetoed || doubted || this.standForOtherItems(old, next)) return true
    return (
      support === 0 &&
      (isSuccessor(old, next) ||
        this.areCalledDifferently(old, next) ||
        this.users.serveOthers(old, next))
    )
  }

  /** One block left and another came. With an equal `for_each` key, either is enough. */
  isBlockReplaced(old: Change, next: Change): boolean {
    const { base, head } = this.pairing.input
    const left = hasBlock(head, stepsOf(old)) !== true
    const [oldWasThere, newWasThere] = base
      ? [hasBlock(base, stepsAtBase(old)), hasBlock(base, stepsOf(next))]
      : []
    // Both at once is a rename that was merged earlier, and is not applied yet.
    if (oldWasThere === false) return left && newWasThere === true
    return stepsOf(old).some(({ key }) => typeof key === 'string')
      ? left || newWasThere === false
      : left && newWasThere !== true
  }
}
