// The names that expressions can use inside one instance of a module.
import type { Key, ModuleInstance } from '../plan/address'
import type { CalledModule } from './configuration'
import { type Environment, evaluate, evaluateArgument, withNames } from './evaluate'
import { memoised } from './memoised'
import type { Block } from './syntax'
import { asBool, asNumber } from './text'
import { itemOf } from './types'
import {
  type Builtin,
  entriesOf,
  FAILED,
  isSet,
  markAsWritten,
  Namespace,
  Unknown,
  type Value,
} from './values'
import { variableValue } from './variables'

export type Repetition = 'count' | 'for_each' | 'single'

export function repetitionOf({ attributes }: Block): Repetition {
  if (attributes.has('count')) return 'count'
  return attributes.has('for_each') ? 'for_each' : 'single'
}

const MOST_INSTANCES = 1_000_000

/** What a scope needs to know of the stack around it. */
export interface Surroundings {
  functions: Map<string, Builtin>
  /** `path` and `terraform`. */
  builtInNames(module: CalledModule): Map<string, Value>
  rootVariable(name: string): Value | undefined
  scope(instance: ModuleInstance): Scope | undefined
  childScope(parent: ModuleInstance, call: string, key: Key): Scope | undefined
  plannedKeys(parent: ModuleInstance, call: string): Key[] | undefined
  resourceInstances(
    instance: ModuleInstance,
    name: string,
    block: Block,
  ): [Key, Value][] | undefined
}

function countedKeys(count: Value): Map<Key, Value> | undefined {
  const length = asNumber(count) ?? NaN
  if (!Number.isInteger(length) || length < 0 || length > MOST_INSTANCES) return undefined
  return new Map(Array.from({ length }, (_, at) => [at, at]))
}

function namedKeys(over: Value): Map<Key, Value> | undefined {
  if (Array.isArray(over) && over.length > 0 && !isSet(over)) return undefined
  const entries = entriesOf(over)
  return entries?.every(([key]) => typeof key === 'string')
    ? new Map(entries as [Key, Value][])
    : undefined
}

export class Scope implements Environment {
  readonly functions: Map<string, Builtin>
  private readonly expansions = new Map<Block, Map<Key, Value> | undefined>()
  private readonly named = memoised((name) => this.resolve(name))
  private readonly namespaces: Map<string, Value>

  constructor(
    private readonly around: Surroundings,
    readonly instance: ModuleInstance,
    readonly module: CalledModule,
  ) {
    this.functions = around.functions
    this.namespaces = new Map(around.builtInNames(module))
  }

  private within(prefix: string): Namespace {
    return new Namespace((inner) => this.named(`${prefix}.${inner}`))
  }

  lookup(name: string): Value {
    if (name === 'self' || name === 'each' || name === 'count') return new Unknown()
    return this.namespaces.getOrInsertComputed(name, () =>
      name === 'data' ? new Namespace((type) => this.within(`data.${type}`)) : this.within(name),
    )
  }

  private resolve(name: string): Value {
    const { source } = this.module
    if (name.startsWith('var.')) return this.variable(name.slice('var.'.length))
    if (name.startsWith('local.')) {
      const local = source.locals.get(name.slice('local.'.length))
      const value = local && evaluate(local.expression, this)
      // `try` cannot catch an error that a local has made.
      return value === undefined || value === FAILED ? new Unknown() : value
    }
    const block = source.declared.get(name)
    return block ? this.declared(name, block) : new Unknown()
  }

  /** A resource or a module call: its one instance, or a list or a map of them. */
  private declared(name: string, block: Block): Value {
    const instances =
      block.type === 'module'
        ? this.moduleInstances(name, block)
        : this.around.resourceInstances(this.instance, name, block)
    if (!instances) return new Unknown()
    if (repetitionOf(block) === 'for_each') return markAsWritten(Object.fromEntries(instances))
    if (repetitionOf(block) === 'single') return instances[0]?.[1] ?? null
    const inOrder = instances.sort(([a], [b]) => Number(a) - Number(b))
    return markAsWritten(inOrder.map(([, value]) => value))
  }

  private variable(name: string): Value {
    const declaration = this.module.source.variables.get(name)
    const { parent, steps } = this.instance
    if (!parent) return variableValue(declaration, this.around.rootVariable(name))
    const [caller, step] = [this.around.scope(parent), steps.at(-1)]
    const call = step && caller?.module.source.declared.get(step.block)
    if (!call || !caller) return new Unknown()
    return variableValue(declaration, evaluateArgument(call, name, caller.at(call, step.key)))
  }

  private moduleInstances(name: string, call: Block): [Key, Value][] | undefined {
    const keys = this.expand(call)?.keys() ?? this.around.plannedKeys(this.instance, name)
    if (!keys) return undefined
    return [...keys].map((key) => {
      const inner = this.around.childScope(this.instance, name, key)
      return [key, inner ? inner.outputs() : new Unknown()]
    })
  }

  /** What the module's caller sees of it. */
  outputs(): Namespace {
    const { complete, source } = this.module
    const output = memoised((name) => this.output(name))
    return new Namespace(output, complete ? () => source.outputs.keys() : undefined)
  }

  output(name: string): Value {
    const block = this.module.source.outputs.get(name)
    const value = block && evaluateArgument(block, 'value', this)
    return value === undefined || value === FAILED ? new Unknown() : value
  }

  /** OpenTofu's `lifecycle { enabled = ... }`. Undefined where it cannot be worked out. */
  private isEnabled(block: Block): boolean | undefined {
    const lifecycle = block.blocks.find(
      (inner) => inner.type === 'lifecycle' && inner.attributes.has('enabled'),
    )
    return lifecycle ? asBool(evaluateArgument(lifecycle, 'enabled', this)) : true
  }

  /** A block's instance keys, each with its `each.value`. Undefined where they are not known. */
  expand(block: Block): Map<Key, Value> | undefined {
    return this.expansions.getOrInsertComputed(block, () => {
      const repetition = repetitionOf(block)
      if (repetition === 'single') {
        const isEnabled = this.isEnabled(block)
        return isEnabled === undefined ? undefined : new Map(isEnabled ? [[undefined, null]] : [])
      }
      const over = evaluateArgument(block, repetition, this) ?? FAILED
      return repetition === 'count' ? countedKeys(over) : namedKeys(over)
    })
  }

  /** The names inside one instance of a block. Without a key, that is any of its instances. */
  at(block: Block, key: Key): Environment {
    if (typeof key === 'number') return withNames(this, { count: { index: key } })
    if (key === undefined && repetitionOf(block) !== 'for_each') return this
    const each = (name: string): Value => {
      if (name === 'key') return key ?? new Unknown()
      const value = this.expand(block)?.get(key)
      if (value !== undefined) return value
      // The plan may have keys that the sources do not give, and those have no value here.
      return key === undefined
        ? itemOf(evaluateArgument(block, 'for_each', this) ?? null)
        : new Unknown()
    }
    return withNames(this, { each: new Namespace(each) })
  }
}
