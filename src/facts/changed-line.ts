// Finds the line of the pull request that causes an edit. In a module, `size = var.size` is seldom
// that line, so the search follows references out to the call, the local, the var-file or the
// template that differs from the base commit. It only chooses a link, so it may guess.
import type { Place } from '../common/errors'
import { basename, join } from '../common/paths'
import { changedFiles } from '../git/revisions'
import type { Tree } from '../git/tree'
import { type CalledModule, placeOf } from '../hcl/configuration'
import { blocksOf, parseFile } from '../hcl/module'
import { type Attribute, type Block, type Body, type Expression, walk } from '../hcl/syntax'
import { UNIT_FILE } from '../hcl/terragrunt'
import { varFilesOf } from '../hcl/variables'
import { blockAddress, type Change, isUnknown, stepsOf } from '../plan/plan'
import { varFilesGiven } from '../stacks/stack'
import { type ChangedLine, changedLinesOf, type Clues, likeliest } from './changed-text'
import { placeAt, type PlannedStack } from './planned-stack'

/** One module on both sides of the change, and the call that leads to it. */
interface Scope {
  head: CalledModule
  base: CalledModule | undefined
  caller?: { scope: Scope; call: string }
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
class Search {
  readonly found: ChangedLine[] = []
  private readonly steps = new Map<string, () => void>()

  constructor(
    private readonly finder: Finder,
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
    if (start) this.found.push(...this.finder.linesOf(start, base?.text ?? '', head.text))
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
    else this.found.push(...this.finder.settingsOf(name))
    const call = caller?.scope.head.source.declared.get(caller.call)
    const [head, base] = [scope.head, scope.base].map((side) => side?.source.variables.get(name))
    if (!call?.attributes.has(name)) this.argument(scope, head, base, 'default')
    else if (caller && /\b(?:each|count)\./.test(call.attributes.get(name)?.text ?? ''))
      this.declared(caller.scope, caller.call, ['for_each', 'count'])
  }

  private local(scope: Scope, name: string): void {
    const [head, base] = [scope.head, scope.base].map((side) => side?.source.locals.get(name))
    const block = head && this.finder.localsBlock(scope.head, name)
    if (head) this.attribute(scope, placeOf(block, head.line), head, base)
  }

  private output(scope: Scope, call: string, name: string): void {
    const inner = this.finder.enter(scope, call)
    const [head, base] = [inner?.head, inner?.base].map((side) => side?.source.outputs.get(name))
    if (inner) this.argument(inner, head, base, 'value')
  }

  /** A string that ends in the name of a changed file, as in `templatefile`, probably reads it. */
  private file(path: string): void {
    for (const file of this.finder.changedByName.get(basename(path)) ?? [])
      if (file.endsWith(path.replace(/^(?:\.{0,2}\/)+/, '')))
        this.found.push(...this.finder.linesOfFile(file))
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

/** What all searches in one stack share. */
class Finder {
  readonly changedByName: Map<string, string[]>
  private readonly changed: Set<string>
  private readonly lines = new Map<string, ChangedLine[]>()
  private readonly results = new Map<string, ChangedLine[]>()

  constructor(
    private readonly planned: PlannedStack,
    private readonly baseTree: Tree,
  ) {
    this.changed = new Set(changedFiles(planned.revisions))
    this.changedByName = Map.groupBy(this.changed, (file) => basename(file))
  }

  linesOf(start: Place, before: string, after: string): ChangedLine[] {
    if (before === after) return []
    return this.lines.getOrInsertComputed(`${start.file}:${start.line}:${after.length}`, () =>
      changedLinesOf(before, after, start),
    )
  }

  linesOfFile(file: string): ChangedLine[] {
    const [before, after] = [this.baseTree.read(file), this.planned.revisions.head.read(file)]
    return after === undefined ? [] : this.linesOf({ file, line: 1 }, before ?? '', after)
  }

  localsBlock(module: CalledModule, name: string): Block | undefined {
    return module.source.files
      .flatMap((file) => parseFile(this.planned.revisions.head, file)?.blocks ?? [])
      .findLast((block) => block.type === 'locals' && block.attributes.has(name))
  }

  /** The changed lines that give a root variable its value: in var-files, or in Terragrunt's. */
  settingsOf(name: string): ChangedLine[] {
    const { stack, revisions, headSources } = this.planned
    const varFiles = varFilesOf(revisions.head, stack.directory, varFilesGiven(stack))
    const inVarFile = (file: string): ChangedLine[] => {
      const [now, was] = [revisions.head, this.baseTree].map((tree) =>
        parseFile(tree, file)?.attributes.get(name),
      )
      if (now) return this.linesOf({ file, line: now.line }, was?.text ?? '', now.text)
      return was ? [{ place: { file, line: was.line, atBase: true }, text: name, within: '' }] : []
    }
    const unit = headSources?.unit
    const unitFiles = unit
      ? [join(stack.directory, UNIT_FILE), ...unit.includes, ...unit.reads]
      : []
    const isChanged = (file: string): boolean => this.changed.has(file)
    return [
      ...varFiles.filter(isChanged).reverse().flatMap(inVarFile),
      ...unitFiles.filter(isChanged).flatMap((file) => this.linesOfFile(file)),
    ]
  }

  enter(scope: Scope, call: string): Scope | undefined {
    const head = this.planned.head.configuration.called(scope.head, call)
    const base = scope.base && this.planned.base?.configuration.called(scope.base, call)
    return head && { head, base, caller: { scope, call } }
  }

  private search(change: Change, attribute: string | undefined, isWaiting: boolean): ChangedLine[] {
    const { head, base } = this.planned
    let scope: Scope | undefined = { head: head.configuration.root, base: base?.configuration.root }
    for (const { block } of change.module.steps) {
      const place = placeOf(scope?.head.source.declared.get(block))
      // All that a new module call brings is caused by that call.
      if (place && !scope?.base?.source.declared.has(block))
        return [{ place, text: '', within: '' }]
      scope &&= this.enter(scope, block)
    }
    const within = scope
    if (!within || (!attribute && !within.base?.source.declared.has(change.block))) return []
    const search = new Search(this, isWaiting)
    const own = attribute ? [attribute, attribute.replace(/^(tags)_all$/, '$1')] : []
    return search.run(() => {
      search.declared(within, change.block, [...new Set(own), 'for_each', 'count'])
      search.surroundings(within, attribute)
    })
  }

  linesFor(change: Change, attribute: string | undefined): ChangedLine[] {
    const isWaiting = attribute !== undefined && isUnknown(change, attribute)
    return this.results.getOrInsertComputed(
      `${blockAddress(change)} ${attribute} ${isWaiting}`,
      () => this.search(change, attribute, isWaiting),
    )
  }
}

const finders = new WeakMap<PlannedStack, Finder>()

/**
 * The line of the change that causes an edit of `attribute`, or without one the object itself.
 * Where no changed line leads to it, as after drift, this is the line that declares it.
 */
export function changedLine(
  planned: PlannedStack,
  change: Change,
  attribute?: string,
  clues: Clues = { names: [], values: [] },
): Place | undefined {
  if (!planned.headSources) return undefined
  const tree = planned.base && planned.revisions.base?.tree
  const finder = tree && finders.getOrInsertComputed(planned, () => new Finder(planned, tree))
  const steps = stepsOf(change)
  const keys = steps.flatMap(({ key }) => (typeof key === 'string' ? [key] : []))
  const names = [...clues.names, ...keys, attribute ?? '']
  const lines = finder?.linesFor(change, attribute) ?? []
  return likeliest(lines, { ...clues, names }) ?? placeAt(planned, steps, attribute)
}
