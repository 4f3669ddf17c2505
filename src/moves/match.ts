import { groupBy, sole } from '../common/collections'
import { blockAddress, type Change } from '../plan/plan'
import { byImport, byMovedBlocks } from './by-declaration'
import { NAME_PASSES, VALUE_PASSES, WAITING_PASSES } from './by-identity'
import { byWholeModule } from './by-module'
import { byRegrouping, byRewrite } from './by-rewrite'
import { LIST_PASSES, SOURCE_PASSES } from './by-source'
import { byUsers } from './by-users'
import { areTwins, compare } from './compare'
import { LookAlikes } from './look-alikes'
import { type MatchInput, type Pair, Pairing } from './pairing'
import { type Facet, familyOf } from './roles'
import { type Context, MOST_PER_KEY, type Pass } from './search'
import { Siblings } from './siblings'

export interface Match {
  pairing: Pairing
  pairs: Pair[]
  /** Destroys that could be any of several creates. */
  undecided: Map<Change, Change[]>
  /** For a destroy with no partner, the one create that resembles it, and the facet that rules it out. */
  refused: Map<Change, { next: Change; facet: Facet | undefined }>
}

/** Strongest evidence first. Each success starts over, since a new pair makes references known. */
const PASSES: Pass[] = [
  byImport,
  byWholeModule,
  ...NAME_PASSES,
  ...VALUE_PASSES,
  byUsers,
  ...WAITING_PASSES,
  byMovedBlocks,
  ...LIST_PASSES,
  byRewrite,
  ...SOURCE_PASSES,
  byRegrouping,
]
const MOST_CANDIDATES = 6

function runPasses(input: MatchInput, banned: Set<Change>): Context {
  const pairing = new Pairing(input)
  const siblings = new Siblings(pairing)
  const context = { pairing, siblings, lookAlikes: new LookAlikes(pairing, siblings) }
  for (const old of banned) pairing.olds.delete(old)
  for (
    let at = 0;
    at < PASSES.length && pairing.olds.size > 0 && pairing.news.size + pairing.imports.size > 0;
    at++
  ) {
    const pairs = PASSES[at]?.(context) ?? []
    if (pairs.length === 0) continue
    for (const pair of pairs) pairing.add(pair)
    siblings.learn(pairs)
    context.lookAlikes = new LookAlikes(pairing, siblings)
    at = -1
  }
  return context
}

/** Pairs that counted on the objects they refer to being paired as well, in vain. */
function brokenPromises({ pairing }: Context): Change[] {
  return [...pairing.byNew.values()]
    .filter((pair) => pair.waits)
    .filter(({ old, next }) => {
      const { veto, binding } = compare(old, next, pairing)
      return veto !== undefined || binding.length > 0
    })
    .map(({ old }) => old)
}

function explainLeftovers(context: Context, olds: Change[]): Pick<Match, 'undecided' | 'refused'> {
  const { pairing, lookAlikes } = context
  const news = groupBy(pairing.news, (next) => familyOf(next.type))
  const staying = new Set(
    pairing.input.plan.changes.filter((change) => change.before && change.after).map(blockAddress),
  )
  const twins = new Map<Change, Change[]>()
  const refused: Match['refused'] = new Map()
  for (const [family, group] of groupBy(olds, (old) => familyOf(old.type))) {
    // Among very many, a sample is enough to say that there are candidates.
    const sample =
      news
        .get(family)
        ?.slice(0, group.length > MOST_PER_KEY ? MOST_CANDIDATES / 2 : MOST_PER_KEY) ?? []
    for (const old of group) {
      const compared = sample.map((next) => ({ next, comparison: compare(old, next, pairing) }))
      const isOpen = ({ next, comparison }: (typeof compared)[number]): boolean =>
        areTwins(old, comparison) &&
        comparison.binding.length === 0 &&
        // In a block that keeps other instances, keys come and go as a matter of course.
        !(staying.has(blockAddress(old)) && blockAddress(old) === blockAddress(next)) &&
        !lookAlikes.areApart(old, next)
      const open = compared.filter(isOpen).map(({ next }) => next)
      if (open.length > 0) twins.set(old, open)
      const closest =
        group.length === 1
          ? sole(compared)
          : sole(compared.filter(({ next }) => next.block === old.block))
      const facet = closest?.comparison.veto ?? closest?.comparison.binding[0]?.facet
      if (closest && (facet || !lookAlikes.areApart(old, closest.next)))
        refused.set(old, { next: closest.next, facet })
    }
  }
  // Being the last destroy and create of a type is no evidence, so a lone pair of twins is not a question.
  const claims = groupBy([...twins.values()].flat(), (next) => next)
  const undecided = [...twins].filter(
    ([, open]) => open.length > 1 || open.some((next) => (claims.get(next)?.length ?? 0) > 1),
  )
  return {
    undecided: new Map(undecided.map(([old, open]) => [old, open.slice(0, MOST_CANDIDATES)])),
    refused,
  }
}

/** Finds the destroys and creates that are one object. */
export function findMoves(input: MatchInput): Match {
  const banned = new Set<Change>()
  for (;;) {
    const context = runPasses(input, banned)
    const broken = brokenPromises(context)
    const { pairing } = context
    if (broken.length === 0)
      return {
        pairing,
        pairs: [...pairing.byNew.values()],
        ...explainLeftovers(context, [...pairing.olds, ...banned]),
      }
    for (const old of broken) banned.add(old)
  }
}
