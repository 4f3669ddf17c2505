// Finds the line of the pull request that causes an edit. In a module, `size = var.size` is seldom
// that line, so the search follows references out to the call, the local, the var-file or the
// template that differs from the base commit. It only chooses a link, so it may guess.
import type { Place } from '../common/errors'
import { basename, join } from '../common/paths'
import { REPEATS } from '../diff/resource'
import { changedFiles } from '../git/revisions'
import type { Tree } from '../git/tree'
import { type CalledModule, placeOf } from '../hcl/configuration'
import { parseFile } from '../hcl/module'
import type { Block } from '../hcl/syntax'
import { UNIT_FILE } from '../hcl/terragrunt'
import { varFilesOf } from '../hcl/variables'
import { blockAddress, type Change, isUnknown, stepsOf } from '../plan/plan'
import { varFilesGiven } from '../stacks/stack'
import { type Scope, Search, type Sources } from './changed-references'
import { type ChangedLine, changedLinesOf, type Clues, likeliest } from './changed-text'
import { placeAt, type PlannedStack } from './planned-stack'

/** What all searches in one stack share. */
class Finder implements Sources {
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
    let scope: Scope = { head: head.configuration.root, base: base?.configuration.root }
    let download: Scope['caller']
    for (const { block } of change.module.steps) {
      const place = placeOf(scope.head.source.declared.get(block))
      // All that a new module call brings is caused by that call.
      if (place && isNew(scope, block)) return [{ place, text: '', within: '' }]
      const inner = this.enter(scope, block)
      if (!inner) break
      if (inner.head.directory === undefined) download ??= inner.caller
      scope = inner
    }
    const isNewBlock = !attribute && isNew(scope, change.block)
    if (isNewBlock && !download) return []
    const search = new Search(this, isWaiting)
    const own = attribute ? [attribute, REPEATS.get(attribute) ?? attribute] : []
    const found = search.run(() => {
      search.declared(scope, change.block, [...new Set(own), 'for_each', 'count'])
      search.surroundings(scope, attribute)
    })
    if (found.length > 0 || !download) return found
    // The way through a downloaded module may be unknown, so any of its inputs could be the cause.
    const wider = new Search(this, false)
    return wider.run(() => wider.declared(download.scope, download.call))
  }

  linesFor(change: Change, attribute: string | undefined): ChangedLine[] {
    const isWaiting = attribute !== undefined && isUnknown(change, attribute)
    return this.results.getOrInsertComputed(
      `${blockAddress(change)} ${attribute} ${isWaiting}`,
      () => this.search(change, attribute, isWaiting),
    )
  }
}

/** Whether the base commit lacks a block of this module. */
function isNew({ base }: Scope, block: string): boolean {
  return !base?.source.declared.has(block)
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
