// A stack's configuration with its variables: which instances it has, and what it gives them.
import { groupBy, once } from '../common/collections'
import {
  type Key,
  type ModuleInstance,
  type ModuleInstances,
  parseAddress,
  type Step,
} from '../plan/address'
import type { Plan } from '../plan/plan'
import type { CalledModule, Configuration } from './configuration'
import { type Environment, evaluate, evaluateArgument, evaluateBody } from './evaluate'
import { fileFunctions, modulePath } from './file-functions'
import { memoised } from './memoised'
import type { ModuleSource } from './module'
import { type Repetition, repetitionOf, Scope, type Surroundings } from './scope'
import type { Block } from './syntax'
import {
  type Builtin,
  fromJson,
  MaybeText,
  MOST_REFERENCES,
  Namespace,
  type Reference,
  referencesIn,
  Unknown,
  type Value,
} from './values'

export { type Repetition, repetitionOf }

export function repetitionOfKey(key: Key): Repetition {
  if (key === undefined) return 'single'
  return typeof key === 'number' ? 'count' : 'for_each'
}

/**
 * Whether a configuration has an instance. Where it does not, `step` is the first part of the
 * address that it lacks. `declared` says that each block is there and no key is known to be missing.
 */
export type Presence =
  { is: 'declared' } | { is: 'unknown' } | { is: 'no-block' | 'no-key'; step: number }

const PATH_ATTRIBUTE = /^(?:filename|output_path|source_dir|source_file)$/

/** One instance of a block, with the names that its expressions can use. */
export interface BlockInstance {
  block: Block
  scope: Scope
  environment: Environment
}

/** The key that an instance has in a block. The engine moves a resource to and from `[0]` by itself. */
function keyIn(block: Block, key: Key): Key {
  if (block.type === 'module' || (key !== undefined && key !== 0)) return key
  const repetition = repetitionOf(block)
  if (repetition === 'for_each') return key
  return repetition === 'count' ? 0 : undefined
}

/** With a plan, references to resources give what the plan knows of them. */
export class Evaluation implements Surroundings {
  readonly functions: Map<string, Builtin>
  /** `terraform.workspace`. To have effect, it must be set before anything is evaluated. */
  workspace: Value = new Unknown()
  /** `path.cwd`, likewise. */
  workingDirectory: Value = new Unknown()
  /** Whether `archive_file.x.output_path` and its like give what is written for them. */
  followsPaths = false
  private readonly scopes = new Map<ModuleInstance, Scope | undefined>()
  private readonly names = new Map<CalledModule, Map<string, Value>>()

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

  builtInNames(module: CalledModule): Map<string, Value> {
    return this.names.getOrInsertComputed(module, () => {
      const path = {
        module: modulePath(this.configuration, module),
        root: '.',
        cwd: this.workingDirectory,
      }
      const terraform = { workspace: this.workspace, applying: new Unknown() }
      return new Map<string, Value>(Object.entries({ path, terraform, tofu: terraform }))
    })
  }

  scope(instance: ModuleInstance): Scope | undefined {
    return this.scopes.getOrInsertComputed(instance, () => {
      const module = this.configuration.module(instance.steps)
      return module && new Scope(this, instance, module)
    })
  }

  /** The block that a module instance declares under a name such as `aws_vpc.main`. */
  block(instance: ModuleInstance, name: string): Block | undefined {
    return this.scope(instance)?.module.source.declared.get(name)
  }

  childScope(parent: ModuleInstance, call: string, key: Key): Scope | undefined {
    return this.scope(this.modules.child(parent, { block: call, key }))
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
    if (!this.plan) return this.writtenInstances(instance, block)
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

  /** Without a plan, all that is known of an object is the paths that it is given. */
  private writtenInstances(instance: ModuleInstance, block: Block): [Key, Value][] | undefined {
    const scope = this.scope(instance)
    const keys =
      this.followsPaths && /_file$/.test(block.labels[0] ?? '') && scope?.expand(block)?.keys()
    if (!scope || !keys) return undefined
    const given = (key: Key, name: string): Value =>
      (PATH_ATTRIBUTE.test(name) && evaluateArgument(block, name, scope.at(block, key))) ||
      new Unknown()
    return [...keys].map((key) => [key, new Namespace(memoised((name) => given(key, name)))])
  }

  /** What the configuration gives one argument of an instance. Undefined where it does not set it. */
  argument(instance: ModuleInstance, step: Step, name: string): Value | undefined {
    const scope = this.scope(instance)
    const block = scope?.module.source.declared.get(step.block)
    const value = block && scope && evaluateArgument(block, name, scope.at(block, step.key))
    // The provider's schema has the last word on an argument's type.
    return value instanceof MaybeText ? value.value : value
  }

  /** The objects that a value waits for, also through data sources that are read at apply. */
  waitsFor(value: Value): Reference[] {
    const direct = referencesIn(value)
    if (direct.every(({ change }) => change.managed)) return direct
    return direct.flatMap((reference) => {
      const { managed, address } = reference.change
      return managed ? [reference] : [reference, ...referencesIn(this.inputsOfRead(address))]
    })
  }

  private readonly inputsOfRead = memoised((address) => {
    const read = this.plan?.byAddress.get(address)
    const scope = read && this.scope(read.module)
    const block = read && scope?.module.source.declared.get(read.block)
    if (!read || !scope || !block) return null
    const inputs = evaluateBody(block, scope.at(block, read.key))
    const references = this.waitsFor({ ...inputs, depends_on: null, for_each: null })
    return new Unknown(references.slice(0, MOST_REFERENCES))
  })

  /** The list behind `count = length(LIST)`. */
  countedList(
    instance: ModuleInstance,
    name: string,
  ): { text: string; items: Value[] } | undefined {
    const scope = this.scope(instance)
    const count = scope?.module.source.declared.get(name)?.attributes.get('count')
    if (!scope || !count) return undefined
    const { expression } = count
    const results =
      expression.kind === 'conditional' ? [expression.then, expression.otherwise] : [expression]
    const [list] = results.flatMap((one) =>
      one.kind === 'call' && one.name === 'length' ? one.args : [],
    )
    const items = list && evaluate(list, scope)
    const text = /length\(([\w.-]+)\)/.exec(count.text)?.[1] ?? 'LIST'
    return Array.isArray(items) ? { text, items } : undefined
  }

  presence(steps: Step[]): Presence {
    let instance = this.modules.of([])
    for (const [step, { block: name, key }] of steps.entries()) {
      const scope = this.scope(instance)
      const block = scope?.module.source.declared.get(name)
      if (!block) return scope?.module.complete ? { is: 'no-block', step } : { is: 'unknown' }
      const expected = keyIn(block, key)
      const isOtherKind = repetitionOfKey(expected) !== repetitionOf(block)
      if (isOtherKind || scope?.expand(block)?.has(expected) === false)
        return { is: 'no-key', step }
      if (block.type === 'module') instance = this.modules.child(instance, { block: name, key })
    }
    return { is: 'declared' }
  }

  /**
   * Every instance of the modules that `isWanted` picks, and of their callers, which come first.
   * Where the keys of a call are not known, one instance stands for all.
   */
  moduleScopes(isWanted: (module: CalledModule) => boolean): Generator<Scope> {
    const answers = new Map<ModuleSource, boolean>()
    const leadsToOne = (module: CalledModule): boolean =>
      answers.getOrInsertComputed(
        module.source,
        () => isWanted(module) || this.configuration.calledBy(module).some(leadsToOne),
      )
    return this.scopesFrom(this.scope(this.modules.of([])), leadsToOne)
  }

  private *scopesFrom(
    scope: Scope | undefined,
    isFollowed: (module: CalledModule) => boolean,
  ): Generator<Scope> {
    if (!scope) return
    yield scope
    for (const [name, call] of scope.module.source.declared) {
      const module = call.type === 'module' && this.configuration.called(scope.module, name)
      if (!module || !isFollowed(module)) continue
      for (const key of scope.expand(call)?.keys() ?? [undefined]) {
        yield* this.scopesFrom(this.childScope(scope.instance, name, key), isFollowed)
      }
    }
  }

  /** Every instance of the resources, data sources and module calls that `isWanted` picks. */
  instances(isWanted: (block: Block) => boolean): BlockInstance[] {
    const blocksIn = ({ source }: CalledModule): Block[] =>
      [...source.declared.values()].filter(isWanted)
    return [...this.moduleScopes((module) => blocksIn(module).length > 0)].flatMap((scope) =>
      blocksIn(scope.module).flatMap((block) => {
        const keys = [...(scope.expand(block)?.keys() ?? [undefined])]
        return keys.map((key) => ({ block, scope, environment: scope.at(block, key) }))
      }),
    )
  }
}
