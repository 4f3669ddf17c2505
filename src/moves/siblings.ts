// Objects come in groups: a module instance, an instance key, a resource name. What happens to one member
// of a group speaks for or against its siblings.
import { groupBy, increment, sole } from '../common/collections'
import { formatKey, type Key, type ModuleInstance, nameOf } from '../plan/address'
import type { Change } from '../plan/plan'
import { areTwins, compare } from './compare'
import type { Pair, Pairing } from './pairing'
import { familyOf } from './roles'

export interface Standing {
  /** Firm pairs that made the same journey. */
  support: number
  /** Siblings are different objects, at least as often as they are the same. */
  vetoed: boolean
  /** Nothing vouches for the journey, and siblings differ in something. */
  doubted: boolean
}

/** A journey from one group to another, with the firm pairs that made it. */
class Journeys<Group> {
  private readonly counts = new Map<Group, Map<Group, number>>()

  record(from: Group, to: Group): void {
    increment(
      this.counts.getOrInsertComputed(from, () => new Map<Group, number>()),
      to,
    )
  }
  support(from: Group, to: Group): number {
    return this.counts.get(from)?.get(to) ?? 0
  }
  /** A group that scatters over more places than this points to none of them. */
  targets(from: Group, most = 8): Group[] {
    const targets = this.counts.get(from)
    return targets && targets.size <= most ? [...targets.keys()] : []
  }
}

interface KeyedStep {
  /** The instance in which the keyed block is declared. */
  owner: ModuleInstance
  key: Key
}

function lastKeyed(change: Change): KeyedStep | undefined {
  if (change.key !== undefined) return { owner: change.module, key: change.key }
  for (let module = change.module; module.parent; module = module.parent) {
    const key = module.steps.at(-1)?.key
    if (key !== undefined) return { owner: module.parent, key }
  }
  return undefined
}

const keyGroup = ({ owner, key }: KeyedStep): string => owner.prefix + formatKey(key)
const nameGroup = (change: Change): string =>
  `${change.module.prefix}*.${nameOf(change)}${formatKey(change.key)}`

/** The outermost modules whose exchange takes one module instance to the other. */
function moduleJourney(from: ModuleInstance, to: ModuleInstance): [ModuleInstance, ModuleInstance] {
  const [a, b] = [from.steps.at(-1), to.steps.at(-1)]
  return from.parent && to.parent && a?.block === b?.block && a?.key === b?.key
    ? moduleJourney(from.parent, to.parent)
    : [from, to]
}

/** The smallest group that an object is in: its key, its module, or else its name. */
export function closestGroup(change: Change): string {
  const keyed = lastKeyed(change)
  return keyed ? keyGroup(keyed) : change.module.prefix || nameGroup(change)
}

function groupsOf(change: Change): string[] {
  const keyed = lastKeyed(change)
  const groups = keyed ? [nameGroup(change), keyGroup(keyed)] : [nameGroup(change)]
  for (let module: ModuleInstance | undefined = change.module; module; module = module.parent)
    groups.push(module.prefix)
  return groups
}

function byGroup(changes: Set<Change>): Map<string, Change[]> {
  const members = new Map<string, Change[]>()
  for (const change of changes)
    for (const group of groupsOf(change)) members.getOrInsert(group, []).push(change)
  return members
}

interface Objections {
  vetoes: number
  doubts: number
}

export class Siblings {
  private readonly modules = new Journeys<ModuleInstance>()
  private readonly groups = new Journeys<string>()
  private readonly closest = new Journeys<string>()
  private readonly keyOfGroup = new Map<string, Key>()
  private recorded: Pair[] = []
  private members: { olds: Map<string, Change[]>; news: Map<string, Change[]> } | undefined
  private readonly objections = new Map<string, Map<string, Objections>>()

  constructor(private readonly pairing: Pairing) {}

  /** Called with each batch of new pairs. They are counted only once somebody asks, which a plan of named objects never does. */
  learn(pairs: Pair[]): void {
    this.recorded = this.recorded.concat(pairs.filter((pair) => pair.firm))
    this.members = undefined
    this.objections.clear()
  }

  private catchUp(): void {
    for (const { old, next } of this.recorded.splice(0)) {
      if (old.module !== next.module) this.modules.record(...moduleJourney(old.module, next.module))
      for (const [from, to] of this.journeysOf(old, next)) this.groups.record(from, to)
      this.closest.record(closestGroup(old), closestGroup(next))
      const keyed = lastKeyed(next)
      if (keyed && keyed.key !== lastKeyed(old)?.key)
        this.keyOfGroup.set(keyGroup(keyed), keyed.key)
    }
  }

  private journeysOf(old: Change, next: Change): [string, string][] {
    const journeys: [string, string][] = []
    const [from, to] = [lastKeyed(old), lastKeyed(next)]
    if (from && to && from.key !== to.key) journeys.push([keyGroup(from), keyGroup(to)])
    if (old.block !== next.block && nameOf(old) !== nameOf(next))
      journeys.push([nameGroup(old), nameGroup(next)])
    return journeys
  }

  /** The prefixes that firm pairs have taken a module instance, or one around it, to. */
  modulesFor(module: ModuleInstance): string[] {
    this.catchUp()
    const prefixes: string[] = []
    for (let outer: ModuleInstance | undefined = module; outer; outer = outer.parent) {
      for (const target of this.modules.targets(outer))
        prefixes.push(target.prefix + module.prefix.slice(outer.prefix.length))
    }
    return prefixes
  }

  /** The keys that firm pairs have turned this key into. */
  keysFor(owner: ModuleInstance, key: Key): Key[] {
    this.catchUp()
    if (this.keyOfGroup.size === 0) return []
    return this.groups.targets(keyGroup({ owner, key })).map((group) => this.keyOfGroup.get(group))
  }

  /** The one group that firm pairs from an object's closest group have gone to, and how many did. */
  destinationOf(old: Change): { group: string; count: number } | undefined {
    this.catchUp()
    const from = closestGroup(old)
    const group = sole(this.closest.targets(from))
    return group === undefined || group === from
      ? undefined
      : { group, count: this.closest.support(from, group) }
  }

  /** The addresses that firm pairs of the same resource name lead to. */
  addressesFor(old: Change): string[] {
    this.catchUp()
    return this.groups.targets(nameGroup(old)).map((group) => {
      const at = group.lastIndexOf('*.', group.length - formatKey(old.key).length)
      return `${group.slice(0, at)}${old.type}${group.slice(at + 1)}`
    })
  }

  private objectionsAmong(olds: Change[], news: Change[]): Objections {
    const objections = { vetoes: 0, doubts: 0 }
    const byFamily = groupBy(news, (next) => familyOf(next.type))
    const byBlock = groupBy(news, (next) => next.block + formatKey(next.key))
    for (const [family, members] of groupBy(olds, (old) => familyOf(old.type))) {
      for (const old of members) {
        const next =
          sole(byBlock.get(old.block + formatKey(old.key))) ??
          (members.length === 1 ? sole(byFamily.get(family)) : undefined)
        if (!next) continue
        const comparison = compare(old, next, this.pairing)
        // One that its parent will name is the same object if that is, whatever else is edited.
        const mayGetName = comparison.pending.some(({ facet }) => facet.role === 'name')
        if (comparison.veto) objections.vetoes++
        else if (!comparison.named && !mayGetName && !areTwins(old, comparison)) objections.doubts++
      }
    }
    return objections
  }

  private objectionsTo(from: string, to: string): Objections {
    this.members ??= { olds: byGroup(this.pairing.olds), news: byGroup(this.pairing.news) }
    const [olds, news] = [this.members.olds.get(from) ?? [], this.members.news.get(to) ?? []]
    // The root, or a module that is merely around the other, is no group of siblings.
    if (Math.max(olds.length, news.length) < 2 || from.startsWith(to) || to.startsWith(from))
      return { vetoes: 0, doubts: 0 }
    const byTarget = this.objections.getOrInsertComputed(from, () => new Map<string, Objections>())
    return byTarget.getOrInsertComputed(to, () => this.objectionsAmong(olds, news))
  }

  standing(old: Change, next: Change): Standing {
    this.catchUp()
    const journeys = this.journeysOf(old, next).map(([from, to]) => ({
      from,
      to,
      support: this.groups.support(from, to),
    }))
    if (old.module !== next.module) {
      const [from, to] = moduleJourney(old.module, next.module)
      journeys.push({ from: from.prefix, to: to.prefix, support: this.modules.support(from, to) })
    }
    const standing = {
      support: Math.max(0, ...journeys.map(({ support }) => support)),
      vetoed: false,
      doubted: false,
    }
    for (const { from, to, support } of journeys) {
      const { vetoes, doubts } = this.objectionsTo(from, to)
      if (vetoes > 0 && vetoes >= support) standing.vetoed = true
      if (doubts > 0 && standing.support === 0) standing.doubted = true
    }
    return standing
  }
}
