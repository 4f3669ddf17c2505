// Follows what an argument refers to, and collects every changed line on the way.
import type { Place } from '../common/errors'
import { basename } from '../common/paths'
import { type CalledModule, placeOf } from '../hcl/configuration'
import { blocksOf } from '../hcl/module'
import { type Attribute, type Block, type Body, type Expression, walk } from '../hcl/syntax'
import type { ChangedLine } from './changed-text'

/** One module on both sides of the change, and the call that leads to it. */
export interface Scope {
  head: CalledModule
  base: CalledModule | undefined
  caller?: { scope: Scope; call: string }
}

/** What a search needs to know of a stack's files. */
export interface Sources {
  /** The changed files, by their last name. */
  changedByName: Map<string, string[]>
  linesOf(start: Place, before: string, after: string): ChangedLine[]
  linesOfFile(file: string): ChangedLine[]
  localsBlock(module: CalledModule, name: string): Block | undefined
  /** The changed lines that give a root variable its value: in var-files, or in Terragrunt's. */
  settingsOf(name: string): ChangedLine[]
  enter(scope: Scope, call: string): Scope | undefined
}

/** Enough for any chain that a person wrote, and a bound on the time for generated ones. */
const MOST_STEPS = 200
const FROM_PROVIDER = new Set(['tags_all', 'effective_labels', 'terraform_labels', 'region'])

/** The nested blocks that make up an attribute, `dynamic` ones included. */
export function blocksNamed(body: Body | undefined, name: string): Block[] {
  const nameOf = (block: Block): unknown =>
    block.type === 'dynamic' ? block.labels[0] : block.type
  return body?.blocks.filter((block) => nameOf(block) === name) ?? []
}

/** `['module', 'db', 'port']` for `module.db.port`. */
function namesOf(expression: Expression): string[] {
  if (expression.kind === 'name') return [expression.name]
  if (expression.kind === 'splat') return namesOf(expression.of)
  if (expression.kind !== 'index') return []
  const { of, key } = expression
  const isName = key.kind === 'literal' && typeof key.value === 'string'
  return isName ? [...namesOf(of), String(key.value)] : namesOf(of)
}

/** One search. It goes outwards step by step, so the nearest changed lines come first. */
export class Search {
  readonly found: ChangedLine[] = []
  private readonly steps = new Map<string, () => void>()

  constructor(
    private readonly sources: Sources,
    /** A value that is not known yet may wait for another resource, whose edit is then the cause. */
    private readonly followsResources: boolean,
  ) {}

  run(start: () => void): ChangedLine[] {
    start()
    for (const step of this.steps.values().take(MOST_STEPS)) step()
    return this.found
  }

  private later(scope: Scope, name: string, step: () => void): void {
    this.steps.getOrInsert(scope.head.path + name, step)
  }

  private attribute(
    scope: Scope,
    start: Place | undefined,
    head: Attribute,
    base?: Attribute,
  ): void {
    if (start) this.found.push(...this.sources.linesOf(start, base?.text ?? '', head.text))
    for (const expression of walk(head.expression)) {
      if (expression.kind === 'literal') this.file(String(expression.value))
      else this.reference(scope, namesOf(expression))
    }
  }

  /** One argument of a block, whether it is written as an attribute or as nested blocks. */
  argument(scope: Scope, head: Block | undefined, base: Block | undefined, name: string): void {
    const [now, was] = [head?.attributes.get(name), base?.attributes.get(name)]
    if (now) this.attribute(scope, placeOf(head, now.line), now, was)
    else if (was) this.removed(placeOf(base, was.line), was.text)
    const [blocks, earlier] = [blocksNamed(head, name), blocksNamed(base, name)]
    const [texts, earlierTexts] = [blocks, earlier].map((side) => new Set(side.map((b) => b.text)))
    const gone = earlier.filter((block) => !texts?.has(block.text))
    for (const block of blocks)
      this.block(scope, block, earlierTexts?.has(block.text) ? block : gone.shift())
    for (const block of gone) this.removed(placeOf(block), block.text)
  }

  private removed(place: Place | undefined, text: string): void {
    if (place) this.found.push({ place: { ...place, atBase: true }, text, within: '' })
  }

  block(scope: Scope, head: Block | undefined, base: Block | undefined): void {
    const names = [head, base].flatMap((block) => [
      ...(block?.attributes.keys() ?? []),
      ...(block?.blocks ?? []).map(({ type, labels }) => (type === 'dynamic' && labels[0]) || type),
    ])
    for (const name of new Set(names)) this.argument(scope, head, base, name)
  }

  /** Some arguments of a resource or a module call, or all of them. */
  declared(scope: Scope, name: string, only?: string[]): void {
    const [head, base] = [scope.head, scope.base].map((side) => side?.source.declared.get(name))
    if (!only) return this.block(scope, head, base)
    for (const argument of only) this.argument(scope, head, base, argument)
  }

  private reference(scope: Scope, [kind = '', name, third]: string[]): void {
    if (name === undefined) return
    const address = `${kind}.${name}`
    if (kind === 'var') this.later(scope, address, () => this.variable(scope, name))
    else if (kind === 'local') this.later(scope, address, () => this.local(scope, name))
    else if (kind === 'module' && third)
      this.later(scope, `${address}.${third}`, () => this.output(scope, address, third))
    else if (kind === 'data' && third)
      this.later(scope, `${address}.${third}`, () => this.declared(scope, `${address}.${third}`))
    else if (this.followsResources && kind !== 'module' && scope.head.source.declared.has(address))
      this.later(scope, address, () => this.declared(scope, address))
  }

  private variable(scope: Scope, name: string): void {
    const { caller } = scope
    if (caller) this.declared(caller.scope, caller.call, [name])
    else this.found.push(...this.sources.settingsOf(name))
    const call = caller?.scope.head.source.declared.get(caller.call)
    const [head, base] = [scope.head, scope.base].map((side) => side?.source.variables.get(name))
    if (!call?.attributes.has(name)) this.argument(scope, head, base, 'default')
    else if (caller && /\b(?:each|count)\./.test(call.attributes.get(name)?.text ?? ''))
      this.declared(caller.scope, caller.call, ['for_each', 'count'])
  }

  private local(scope: Scope, name: string): void {
    const [head, base] = [scope.head, scope.base].map((side) => side?.source.locals.get(name))
    const block = head && this.sources.localsBlock(scope.head, name)
    if (head) this.attribute(scope, placeOf(block, head.line), head, base)
  }

  private output(scope: Scope, call: string, name: string): void {
    const inner = this.sources.enter(scope, call)
    const [head, base] = [inner?.head, inner?.base].map((side) => side?.source.outputs.get(name))
    if (inner) this.argument(inner, head, base, 'value')
  }

  /** A string that ends in the name of a changed file, as in `templatefile`, probably reads it. */
  private file(path: string): void {
    for (const file of this.sources.changedByName.get(basename(path)) ?? [])
      if (file.endsWith(path.replace(/^(?:\.{0,2}\/)+/, '')))
        this.found.push(...this.sources.linesOfFile(file))
  }

  /** What every resource of a module depends on: providers' defaults, and the module's version. */
  surroundings(scope: Scope, attribute: string | undefined): void {
    for (let at: Scope | undefined = scope; at; at = at.caller?.scope) {
      const earlier = blocksOf(at.base?.source, 'provider')
      if (FROM_PROVIDER.has(attribute ?? ''))
        for (const [position, block] of blocksOf(at.head.source, 'provider').entries())
          this.block(at, block, earlier[position])
      const shaping = attribute ? ['source', 'version'] : ['source', 'version', 'for_each', 'count']
      if (at.caller) this.declared(at.caller.scope, at.caller.call, shaping)
    }
  }
}
