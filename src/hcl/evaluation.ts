import { groupBy, once } from '../common/collections'
import {
  type Key,
  type ModuleInstance,
  type ModuleInstances,
  parseAddress,
  type Step,
} from '../plan/address'
import type { Change, Plan } from '../plan/plan'
import type { CalledModule, Configuration } from './configuration'
import {
  type Environment,
  evaluate,
  evaluateArgument,
  evaluateBody,
  memoised,
  NOTHING_KNOWN,
  withNames,
} from './evaluate'
import { fileFunctions, pathsOf } from './file-functions'
import type { Block } from './syntax'
import {
  entriesOf,
  FAILED,
  fromJson,
  MOST_REFERENCES,
  Namespace,
  type Reference,
  referencesIn,
  toSet,
  Unknown,
  type Value,
} from './values'

export type Repetition = 'count' | 'for_each' | 'single'

export function repetitionOf(block: Block): Repetition {
  return block.attributes.has('count')
    ? 'count'
    : block.attributes.has('for_each')
      ? 'for_each'
      : 'single'
}

export function repetitionOfKey(key: Key): Repetition {
  return key === undefined ? 'single' : typeof key === 'number' ? 'count' : 'for_each'
}

/** Whether a configuration has an instance. Where it does not, `step` is the first part of the address that it lacks. */
export type Presence =
  { is: 'declared' } | { is: 'unknown' } | { is: 'no-block' | 'no-key'; step: number }

const MOST_INSTANCES = 1_000_000

/** The names that expressions can use inside one instance of a module. */
class Scope implements Environment {
  private readonly expansions = new Map<Block, Map<Key, Value> | undefined>()
  private readonly named = memoised((name) => this.resolve(name))

  readonly functions: Environment['functions']

  constructor(
    private readonly evaluation: Evaluation,
    readonly instance: ModuleInstance,
    readonly module: CalledModule,
  ) {
    this.functions = evaluation.functions
  }

  lookup(name: string): Value {
    const within = (prefix: string): Namespace =>
      new Namespace((inner) => this.named(`${prefix}.${inner}`))
    if (name === 'data') return new Namespace((type) => within(`data.${type}`))
    if (name === 'path') return pathsOf(this.evaluation.configuration, this.module)
    return ['terraform', 'self', 'each', 'count'].includes(name) ? new Unknown() : within(name)
  }

  private resolve(name: string): Value {
    const { source } = this.module
    if (name.startsWith('var.')) return this.variable(name.slice(4))
    if (name.startsWith('local.')) {
      const local = source.locals.get(name.slice(6))
      return local ? evaluate(local.expression, this) : new Unknown()
    }
    const block = source.declared.get(name)
    if (!block) return new Unknown()
    const instances =
      block.type === 'module'
        ? this.moduleInstances(name, block)
        : this.evaluation.resourceInstances(this.instance, name, block)
    if (!instances) return new Unknown()
    if (repetitionOf(block) === 'for_each') return Object.fromEntries(instances)
    return repetitionOf(block) === 'single'
      ? (instances[0]?.[1] ?? null)
      : instances.sort(([a], [b]) => Number(a) - Number(b)).map(([, value]) => value)
  }

  private variable(name: string): Value {
    const declaration = this.module.source.variables.get(name)
    const step = this.instance.steps.at(-1)
    const caller = this.instance.parent && this.evaluation.scope(this.instance.parent)
    const call = step && caller?.module.source.declared.get(step.block)
    let value =
      call && caller
        ? evaluateArgument(call, name, caller.at(call, step.key))
        : this.evaluation.rootVariable(name)
    if (value === undefined)
      value = declaration && evaluateArgument(declaration, 'default', NOTHING_KNOWN)
    if (value === undefined) return new Unknown()
    return Array.isArray(value) && declaration?.attributes.get('type')?.text.startsWith('set')
      ? toSet(value)
      : value
  }

  private moduleInstances(name: string, call: Block): [Key, Value][] | undefined {
    const keys = this.expand(call)?.keys() ?? this.evaluation.plannedKeys(this.instance, name)
    return (
      keys &&
      [...keys].map((key) => {
        const inner = once(() =>
          this.evaluation.scope(this.evaluation.modules.child(this.instance, { block: name, key })),
        )
        const output = memoised((output) => inner()?.output(output) ?? null)
        return [key, new Namespace(output, () => inner()?.module.source.outputs.keys() ?? [])]
      })
    )
  }

  output(name: string): Value {
    const block = this.module.source.outputs.get(name)
    return block ? (evaluateArgument(block, 'value', this) ?? null) : new Unknown()
  }

  /** A block's instance keys, each with its `each.value`. Undefined where they cannot be worked out. */
  expand(block: Block): Map<Key, Value> | undefined {
    return this.expansions.getOrInsertComputed(block, () => {
      const repetition = repetitionOf(block)
      if (repetition === 'single') return new Map([[undefined, null]])
      const over = evaluateArgument(block, repetition, this) ?? FAILED
      if (repetition === 'count') {
        const length = typeof over === 'object' ? NaN : Number(over)
        return length <= MOST_INSTANCES
          ? new Map(Array.from({ length }, (_, index) => [index, index]))
          : undefined
      }
      const entries = entriesOf(Array.isArray(over) ? toSet(over) : over)
      return entries?.every(([key]) => typeof key === 'string')
        ? new Map(entries as [Key, Value][])
        : undefined
    })
  }

  /** The names inside one instance of a block. */
  at(block: Block, key: Key): Environment {
    if (key === undefined) return this
    if (typeof key === 'number') return withNames(this, { count: { index: key } })
    return withNames(this, {
      each: new Namespace((name) =>
        name === 'key' ? key : (this.expand(block)?.get(key) ?? new Unknown()),
      ),
    })
  }
}

/** A configuration with its variables. With a plan, references to resources give what the plan knows of them. */
export class Evaluation {
  readonly functions: Environment['functions']
  private readonly scopes = new Map<ModuleInstance, Scope | undefined>()
  private readonly readInputs = new Map<Change, Reference[]>()

  private readonly plannedInstances = once(() =>
    groupBy(this.plan?.changes ?? [], (change) =>
      change.after && change.key !== undefined ? change.module.prefix + change.block : undefined,
    ),
  )
  private readonly dataRead = once(() =>
    groupBy(this.plan?.state ?? [], (object) =>
      object.managed ? undefined : object.address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]$/, ''),
    ),
  )
  private readonly plannedModules = once(() => {
    const instances = new Set<ModuleInstance>()
    for (const change of this.plan?.changes ?? [])
      for (let at = change.module; change.after && at.parent; at = at.parent) instances.add(at)
    return groupBy(
      instances,
      (instance) => `${instance.parent?.prefix}${instance.steps.at(-1)?.block}`,
    )
  })

  constructor(
    readonly configuration: Configuration,
    readonly modules: ModuleInstances,
    readonly rootVariable: (name: string) => Value | undefined,
    private readonly plan?: Plan,
  ) {
    this.functions = fileFunctions(configuration)
  }

  scope(instance: ModuleInstance): Scope | undefined {
    return this.scopes.getOrInsertComputed(instance, () => {
      const module = this.configuration.module(instance.steps)
      return module && new Scope(this, instance, module)
    })
  }

  plannedKeys(parent: ModuleInstance, call: string): Key[] | undefined {
    return this.plannedModules()
      .get(parent.prefix + call)
      ?.map((instance) => instance.steps.at(-1)?.key)
  }

  resourceInstances(
    instance: ModuleInstance,
    name: string,
    block: Block,
  ): [Key, Value][] | undefined {
    if (!this.plan) return undefined
    const address = instance.prefix + name
    const changes =
      repetitionOf(block) === 'single'
        ? [this.plan.byAddress.get(address)]
        : (this.plannedInstances().get(address) ?? [])
    const planned = changes.flatMap((change): [Key, Value][] =>
      change ? [[change.key, Unknown.at({ change, path: [] })]] : [],
    )
    if (block.type !== 'data' || planned.length > 0)
      return planned.length > 0 || repetitionOf(block) !== 'single' ? planned : undefined
    return this.dataRead()
      .get(address)
      ?.map((object) => [parseAddress(object.address).at(-1)?.key, fromJson(object.values)])
  }

  /** What the configuration gives one argument of an instance. Undefined where it does not set it. */
  argument(instance: ModuleInstance, step: Step, name: string): Value | undefined {
    const scope = this.scope(instance)
    const block = scope?.module.source.declared.get(step.block)
    return block && scope ? evaluateArgument(block, name, scope.at(block, step.key)) : undefined
  }

  /** The objects that a value waits for, also through data sources that are read at apply. */
  waitsFor(value: Value): Reference[] {
    const direct = referencesIn(value)
    if (direct.every(({ change }) => change.managed)) return direct
    return direct.flatMap((reference) =>
      reference.change.managed ? [reference] : [reference, ...this.inputsOf(reference.change)],
    )
  }

  private inputsOf(read: Change): Reference[] {
    if (!this.readInputs.has(read)) {
      this.readInputs.set(read, [])
      const scope = this.scope(read.module)
      const block = scope?.module.source.declared.get(read.block)
      const inputs =
        block && scope
          ? { ...evaluateBody(block, scope.at(block, read.key)), depends_on: null, for_each: null }
          : null
      this.readInputs.set(read, this.waitsFor(inputs).slice(0, MOST_REFERENCES))
    }
    return this.readInputs.get(read) ?? []
  }

  /** The list behind `count = length(LIST)`. */
  countedList(
    instance: ModuleInstance,
    name: string,
  ): { text: string; items: Value[] } | undefined {
    const scope = this.scope(instance)
    const count = scope?.module.source.declared.get(name)?.attributes.get('count')
    const branches =
      count?.expression.kind === 'conditional'
        ? [count.expression.then, count.expression.otherwise]
        : [count?.expression]
    const length = branches.find((branch) => branch?.kind === 'call' && branch.name === 'length')
    const items =
      scope && length?.kind === 'call' && length.args[0]
        ? evaluate(length.args[0], scope)
        : undefined
    return count && Array.isArray(items)
      ? { text: /length\(([\w.-]+)\)/.exec(count.text)?.[1] ?? 'LIST', items }
      : undefined
  }

  presence(steps: Step[]): Presence {
    let instance = this.modules.of([])
    for (const [step, { block: name, key }] of steps.entries()) {
      const scope = this.scope(instance)
      const block = scope?.module.source.declared.get(name)
      if (!block) return scope?.module.complete ? { is: 'no-block', step } : { is: 'unknown' }
      // The engine moves a resource between no key and [0] by itself.
      const isImplied =
        block.type !== 'module' && !key && key !== '' && repetitionOf(block) !== 'for_each'
      const expected = isImplied ? (repetitionOf(block) === 'count' ? 0 : undefined) : key
      if (
        repetitionOfKey(expected) !== repetitionOf(block) ||
        scope?.expand(block)?.has(expected) === false
      )
        return { is: 'no-key', step }
      if (block.type === 'module') instance = this.modules.child(instance, { block: name, key })
    }
    return { is: 'declared' }
  }
}
