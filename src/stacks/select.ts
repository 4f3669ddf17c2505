import fs from 'node:fs'
import path from 'node:path'
import picomatch from 'picomatch'
import { isDefined, once, unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { fromRoot } from '../common/paths'
import { code, codeList } from '../common/prose'
import type { Options } from '../options'
import { loadHclParser } from '../source/hcl'
import { changedFiles, type Revisions } from '../source/revisions'
import { refuseCycle } from './affected'
import { expand, isGlob, nothingAt } from './discover'
import { Inventory, withOptions } from './inventory'
import { stacksOfPlans } from './saved-plans'
import type { BothSettings } from './settings'
import { couldBeStack } from './sources'
import { plainStack, type Stack } from './stack'

export interface Selection {
  /** The stacks to review. */
  stacks: Stack[]
  /** Stacks that the change deletes, or drops from the list. */
  removed: Stack[]
  inventory: Inventory
}

function toPattern(given: string, { root }: Revisions): string {
  const absolute = path.resolve(fs.realpathSync('.'), given.replaceAll('\\', '/'))
  return fromRoot(root, path.isAbsolute(given) && fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute)
}

function byNames(names: string[], stacks: Stack[]): Stack[] {
  return names.map((name) => {
    const stack = stacks.find((one) => one.name === name)
    if (!stack)
      throw new ReviewError(
        `There is no stack named ${code(name)}. The stacks are ${
          codeList(
            stacks.map((one) => one.name),
            8,
          ) || 'none'
        }.`,
      )
    return stack
  })
}

/** `everything` takes every stack where no folder is named, and not only those that the change affects. */
export async function selectStacks(revisions: Revisions, settings: BothSettings, options: Options, everything = false): Promise<Selection> {
  const inventory = new Inventory(revisions, settings)
  const patterns = options['working-directory'].map((given) => toPattern(given, revisions))
  const isSaved = options['plan-file'].length > 0
  const isNew = (directory: string): boolean => revisions.base !== undefined && !couldBeStack(revisions.base.tree, directory)
  // A folder that was there before and has no settings needs no look at the rest of the repository.
  const needsInventory = (directory: string): boolean =>
    Boolean(settings.head.stacks) || (isNew(directory) && couldBeStack(revisions.head, directory))
  const stacksAt = (directory: string): Stack[] => {
    const known = needsInventory(directory) ? inventory.stacks().filter((stack) => stack.directory === directory) : []
    const named = known.filter((stack) => options.stack.includes(stack.name))
    return named.length > 0 ? named : known.length > 0 ? known : [plainStack(directory)]
  }
  if (
    !isSaved ||
    settings.head.stacks ||
    settings.baseError ||
    patterns.some(isGlob) ||
    changedFiles(revisions).some((file) => isNew(path.posix.dirname(file)))
  )
    await loadHclParser()

  const affected = once(() => inventory.affected(options))
  if (settings.baseError) {
    if (!revisions.base || affected().length > 0 || inventory.removed().length > 0) throw settings.baseError
    return { stacks: [], removed: [], inventory }
  }

  const removedAt = (pattern: string): Stack[] =>
    inventory.removed().filter(({ directory }) => directory === pattern || picomatch.isMatch(directory, pattern, { dot: true }))
  const removed = isSaved
    ? []
    : patterns.length === 0
      ? inventory.removed()
      : unique(patterns.flatMap((pattern) => (couldBeStack(revisions.head, pattern) ? [] : removedAt(pattern))))
  const directories = patterns.flatMap((pattern) => {
    const found = expand(pattern, inventory.head)
    // A saved plan can be reviewed without its sources.
    if (
      found.length === 0 &&
      isSaved &&
      !isGlob(pattern) &&
      (!revisions.repository || fs.existsSync(path.join(revisions.root, pattern)) || !isNew(pattern))
    )
      return [pattern]
    if (found.length === 0 && (isSaved || removedAt(pattern).length === 0)) throw nothingAt(pattern)
    return found
  })
  const prepared = (stacks: Stack[]): Stack[] => stacks.map((stack) => withOptions(stack, options))
  if (isSaved)
    return { stacks: prepared(stacksOfPlans(options['plan-file'], unique(directories), revisions, stacksAt)), removed, inventory }

  if (patterns.length === 0 && !revisions.repository && inventory.stacks().length === 0) {
    throw new ReviewError('There is no repository and no Terraform file here. In a workflow, run `actions/checkout` first.')
  }
  const all = (): Stack[] => prepared(patterns.length > 0 ? unique(directories).flatMap(stacksAt) : inventory.stacks())
  const withReason = (stack: Stack): Stack =>
    [patterns.length === 0 ? affected().find(({ name }) => name === stack.name) : undefined, stack].find(isDefined) ?? stack
  const stacks =
    options.stack.length > 0 ? byNames(options.stack, all()).map(withReason) : patterns.length > 0 || everything ? all() : affected()
  for (const stack of stacks) refuseCycle(inventory.head, stack)
  return { stacks, removed: options.stack.length > 0 ? [] : removed, inventory }
}
