// What an address says about an object: whom its keys stand for, and which groups it belongs to.
import { increment, once } from '../common/collections'
import type { Evaluation } from '../hcl/evaluation'
import { squeeze } from '../hcl/syntax'
import { isKnown, type Value } from '../hcl/values'
import { formatKey, type Key, type ModuleInstance, nameOf, type Step } from '../plan/address'
import { type Json, stringsIn } from '../plan/json'
import { meaningOf } from '../plan/meaning'
import { type Change, isStored, type Plan, stepsAtBase } from '../plan/plan'
import { wordsOf } from './spelling'

/** One instance key of an address. */
export interface Instance {
  key: Key
  /** The key, or the strings of the list item that an index stands for. Empty for a bare index. */
  texts: string[]
  /** Those of `texts` that no other instance of the block has. */
  ownTexts: string[]
  /** The list item, as a whole. */
  item?: string
  /** How many instances the block has. */
  size: number
  /** The objects that have this key in this module. */
  group: string
}

export interface Placement {
  steps: Step[]
  instances: Instance[]
  /** The names of its modules and its own. */
  names: string[]
  /** The smallest group that it is in: its key, its module, or else its name. */
  closest: string
  /** Its name, each of its keys and each of its modules. Objects of a group tend to move together. */
  groups: string[]
  /** Filled in by `wordsIn`, since an object is weighed against many. */
  words: Set<string> | undefined
}

/** What the objects of one module instance share. */
interface Surroundings extends Pick<Placement, 'instances' | 'names'> {
  modules: string[]
}

interface Item {
  item: string
  texts: string[]
  ownTexts: string[]
}

function describeItems(items: Value[] | undefined): Item[] | undefined {
  if (!items || !isKnown(items)) return undefined
  const textsOf = (item: Json): string[] =>
    typeof item === 'number' ? [String(item)] : [...new Set(stringsIn(item))]
  const all = (items as Json[]).map((item) => ({ item: meaningOf(item), texts: textsOf(item) }))
  const uses = new Map<string, number>()
  for (const { texts } of all) for (const text of texts) increment(uses, text)
  return all.map((one) => ({ ...one, ownTexts: one.texts.filter((text) => uses.get(text) === 1) }))
}

/** Reads the addresses of one side: the state's with the base commit, or the plan's with the head. */
export class Placements {
  private readonly placements = new Map<Change, Placement>()
  private readonly lists = new Map<string, Item[] | undefined>()
  private readonly byModule = new Map<ModuleInstance, Surroundings>()
  private readonly keysByBlock = once(() => {
    const keys = new Map<string, Set<Key>>()
    const note = (owner: ModuleInstance, step: Step | undefined): void => {
      if (step?.key !== undefined)
        keys.getOrInsert(owner.prefix + step.block, new Set()).add(step.key)
    }
    const modules = new Set<ModuleInstance>()
    for (const change of this.plan.changes) {
      if (this.side === 'before' ? !isStored(change) : !change.after) continue
      const { module, step } = this.addressOf(change)
      note(module, step)
      modules.add(module)
    }
    // A set also visits what is added to it on the way, and so reaches the outer modules.
    for (const { parent, steps } of modules) {
      if (!parent) continue
      note(parent, steps.at(-1))
      modules.add(parent)
    }
    return keys
  })

  constructor(
    private readonly plan: Plan,
    private readonly side: 'before' | 'after',
    private readonly sources: Evaluation | undefined,
  ) {}

  /** On the old side, the address that it had before any `moved` block carried it on. */
  private addressOf(change: Change): { module: ModuleInstance; step: Step } {
    const own = { block: change.block, key: change.key }
    if (this.side === 'after' || !change.previousAddress)
      return { module: change.module, step: own }
    const steps = stepsAtBase(change)
    return { module: this.plan.modules.of(steps.slice(0, -1)), step: steps.at(-1) ?? own }
  }

  private instance(owner: ModuleInstance, { block, key }: Step): Instance | undefined {
    const size = this.keysByBlock().get(owner.prefix + block)?.size ?? 1
    const group = owner.prefix + formatKey(key)
    if (typeof key === 'string') return { key, texts: [key], ownTexts: [key], size, group }
    const list = this.lists.getOrInsertComputed(owner.prefix + block, () =>
      describeItems(this.sources?.countedList(owner, block)?.items),
    )
    // A list of another length is not the one that was applied.
    const item = list?.length === size ? list[Number(key)] : undefined
    // `count = var.enabled ? 1 : 0` is a switch, and its [0] stands for nothing.
    if (!item && key === 0 && size === 1) return undefined
    // Index 0 of one list has nothing to do with index 0 of another.
    const declared = this.sources?.block(owner, block)
    const counted = squeeze(declared?.attributes.get('count')?.text) || size
    return { key, texts: [], ownTexts: [], ...item, size, group: `${group} of ${counted}` }
  }

  private within(owner: ModuleInstance, step: Step): Surroundings {
    const { instances, names, modules } = this.surroundings(owner)
    const instance = step.key === undefined ? undefined : this.instance(owner, step)
    return {
      instances: instance ? [...instances, instance] : instances,
      names: [...names, nameOf(step)],
      modules,
    }
  }

  private surroundings(module: ModuleInstance): Surroundings {
    return this.byModule.getOrInsertComputed(module, ({ parent, steps, prefix }) => {
      const step = steps.at(-1)
      if (!parent || !step) return { instances: [], names: [], modules: [] }
      const outer = this.within(parent, step)
      return { ...outer, modules: [...outer.modules, prefix] }
    })
  }

  private read(change: Change): Placement {
    const { module, step } = this.addressOf(change)
    const { instances, names, modules } = this.within(module, step)
    const named = `${module.prefix}*.${names.at(-1)}${formatKey(step.key)}`
    const keyed = instances.map(({ group }) => group)
    const closest = keyed.at(-1) ?? modules.at(-1) ?? named
    return {
      steps: [...module.steps, step],
      instances,
      names,
      closest,
      groups: [named, ...keyed, ...modules],
      words: undefined,
    }
  }

  /** Whether this side has any keyed instance of an object's block. */
  hasInstances({ module, block }: Change): boolean {
    return this.keysByBlock().has(module.prefix + block)
  }

  of(change: Change): Placement {
    return this.placements.getOrInsertComputed(change, () => this.read(change))
  }
}

/** Every word of an address, and of the list items behind it. */
export function wordsIn(placement: Placement): Set<string> {
  return (placement.words ??= wordsWith(placement.names, placement))
}

/** The words of some names, and of an address's keys. */
export function wordsWith(names: string[], { instances }: Placement): Set<string> {
  return new Set(wordsOf([...names, ...instances.map(({ texts }) => texts.join())].join()))
}
