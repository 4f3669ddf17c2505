import { addTo, cached, once } from '../common/collections'
import type { Step } from '../plan/address'
import { type Change, stepsOf } from '../plan/plan'
import type { Evaluation } from '../source/evaluation'
import { literalOf } from '../source/syntax'
import { compare, oldValue, stepsAtBase } from './compare'
import { familyOf } from './roles'
import { type Context, MOST_PER_KEY } from './search'

const META_ARGUMENTS = new Set(['source', 'version', 'count', 'for_each'])

function hasBlock(evaluation: Evaluation, steps: Step[]): boolean | undefined {
  return evaluation.configuration.block(steps) ? true : evaluation.presence(steps).is === 'unknown' ? undefined : false
}

/** What speaks against two objects that nothing but their likeness connects. */
export class LookAlikes {
  private readonly usersOfNew = once(() => {
    const { pairing } = this.context
    const users = new Map<Change, Change[]>()
    for (const user of pairing.news) {
      for (const { value, isPlain } of pairing.wants.of(user)) {
        if (!isPlain) for (const { change } of pairing.wants.head.waitsFor(value)) addTo(users, change, user)
      }
    }
    return users
  })
  private readonly oldUsers = new Map<string, Map<Change, Change[]>>()

  constructor(private readonly context: Context) {}

  /** The destroyed objects of the user's type that hold `old` where the user refers to `next`. */
  private counterparts(user: Change, old: Change, next: Change): Change[] {
    const { pairing } = this.context
    return pairing.wants.of(user).flatMap(({ facet, value, isPlain }) => {
      const reference = isPlain ? undefined : pairing.wants.head.waitsFor(value).find(({ change }) => change === next)
      if (!reference) return []
      const index = cached(this.oldUsers, `${user.type} ${facet.title} ${next.type} ${reference.path.join()}`, () => {
        const users = new Map<Change, Change[]>()
        for (const other of pairing.existing().get(familyOf(user.type)) ?? []) {
          if (pairing.olds.has(other))
            for (const held of pairing.heldIn(oldValue(other, facet), next.type, reference.path)) addTo(users, held, other)
        }
        return users
      })
      return index.get(old)?.slice(0, MOST_PER_KEY) ?? []
    })
  }

  /** The old one served objects that go, and the new one serves others of the same kind. */
  private serveOthers(old: Change, next: Change): boolean {
    const users = this.usersOfNew().get(next)?.slice(0, MOST_PER_KEY) ?? []
    const vetoes = users.flatMap((user) =>
      this.counterparts(user, old, next).map((other) => compare(other, user, this.context.pairing).veto),
    )
    return vetoes.length > 0 && vetoes.every(Boolean)
  }

  /** Another module call that is given another name, say, is another deployment. */
  private areCalledDifferently(old: Change, next: Change): boolean {
    const { base, head } = this.context.pairing.input
    if (old.module.path === next.module.path) return false
    const [before, after] = [base?.configuration.block(stepsAtBase(old).slice(0, -1)), head.configuration.block(next.module.steps)]
    return [...(before?.attributes.keys() ?? [])].some((name) => {
      const [a, b] = [literalOf(before, name), literalOf(after, name)]
      return !META_ARGUMENTS.has(name) && typeof a === 'string' && typeof b === 'string' && a !== b
    })
  }

  areApart(old: Change, next: Change): boolean {
    const { support, vetoed, doubted } = this.context.siblings.standing(old, next)
    return vetoed || doubted || (support === 0 && (this.areCalledDifferently(old, next) || this.serveOthers(old, next)))
  }

  /** One block left and another came. With an equal `for_each` key, either is enough. */
  isBlockReplaced(old: Change, next: Change): boolean {
    const { base, head } = this.context.pairing.input
    const left = hasBlock(head, stepsOf(old)) !== true
    const [oldWasThere, newWasThere] = base ? [hasBlock(base, stepsAtBase(old)), hasBlock(base, stepsOf(next))] : []
    // Both at once is a rename that was merged earlier, and is not applied yet.
    if (oldWasThere === false) return left && newWasThere === true
    return stepsOf(old).some(({ key }) => typeof key === 'string') ? left || newWasThere === false : left && newWasThere !== true
  }
}
