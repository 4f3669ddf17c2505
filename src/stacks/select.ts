import fs from 'node:fs'
import path from 'node:path'
import picomatch from 'picomatch'
import { once, unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { fromRoot, isInside } from '../common/paths'
import { code, codeList } from '../common/prose'
import type { Options } from '../config/options'
import type { BothSettings } from '../config/read'
import { changedFiles, type Revisions } from '../git/revisions'
import { loadHclParser } from '../hcl/parse'
import { refuseCycle } from './affected'
import { expand, isGlob, nothingAt } from './discover'
import { Inventory } from './inventory'
import { stacksOfPlans } from './saved-plans'
import { couldBeStack } from './sources'
import { plainStack, type Stack } from './stack'

export interface Selection {
  /** The stacks to review. */
  stacks: Stack[]
  /** Stacks that the change deletes, or drops from the list. */
  removed: Stack[]
  /** Changed folders that no stack uses. */
  strays: string[]
  inventory: Inventory
}

/** What to take where nothing is named. Without either, it is the stacks that the change affects. */
export interface Reach {
  everything?: boolean
  /** The folder that a command was run in, which is taken if it is a stack. */
  here?: string
}

function toPattern(given: string, { root }: Revisions): string {
  const absolute = path.resolve(fs.realpathSync('.'), given.replaceAll('\\', '/'))
  return fromRoot(
    root,
    path.isAbsolute(given) && fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute,
  )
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

function isStackFolder(directory: string, inventory: Inventory, settings: BothSettings): boolean {
  if (!couldBeStack(inventory.head.tree, directory) || (directory === '.' && settings.head.stacks))
    return false
  return (
    inventory.stacks().some((stack) => stack.directory === directory) ||
    !inventory.inUse().has(directory)
  )
}

/** Terragrunt generates units from such a file. They are in no commit, so nothing here would see them change. */
function refuseStackFiles(revisions: Revisions): void {
  const file = changedFiles(revisions).find(
    (changed) => path.posix.basename(changed) === 'terragrunt.stack.hcl',
  )
  if (file)
    throw new ReviewError(
      `${code(file)} changed, and the units that it generates are not discovered. Run \`terragrunt stack generate\` and name their folders, or pass their saved plans.`,
    )
}

export async function selectStacks(
  revisions: Revisions,
  settings: BothSettings,
  options: Options,
  { everything, here }: Reach,
): Promise<Selection> {
  const inventory = new Inventory(revisions, settings)
  const patterns = options['working-directory'].map((given) => toPattern(given, revisions))
  const isSaved = options['plan-file'].length > 0
  const isNew = (directory: string): boolean =>
    revisions.base !== undefined && !couldBeStack(revisions.base.tree, directory)
  // A folder that was there before and has no settings needs no look at the rest of the repository.
  const needsInventory = (directory: string): boolean =>
    Boolean(settings.head.stacks) || (isNew(directory) && couldBeStack(revisions.head, directory))
  const stacksAt = (directory: string): Stack[] => {
    const known = needsInventory(directory)
      ? inventory.stacks().filter((stack) => stack.directory === directory)
      : []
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

  const selection = (stacks: Stack[], removed: Stack[] = [], strays: string[] = []): Selection => {
    for (const stack of isSaved ? [] : stacks) refuseCycle(inventory.head, stack)
    return { stacks, removed, strays, inventory }
  }
  const affected = once(() => inventory.affected(options))
  if (settings.baseError) {
    if (!revisions.base || affected().length > 0 || inventory.removed().length > 0)
      throw settings.baseError
    return selection([])
  }

  const removedAt = (pattern: string): Stack[] =>
    inventory
      .removed()
      .filter(
        ({ directory }) =>
          directory === pattern || picomatch.isMatch(directory, pattern, { dot: true }),
      )
  const prepared = (stacks: Stack[]): Stack[] =>
    stacks.map((stack) => inventory.withOptions(stack, options))
  const directories = patterns.flatMap((pattern) => {
    const found = expand(pattern, inventory.head)
    // A saved plan can be reviewed without its sources.
    if (
      found.length === 0 &&
      isSaved &&
      !isGlob(pattern) &&
      (!revisions.repository ||
        fs.existsSync(path.join(revisions.root, pattern)) ||
        !isNew(pattern))
    )
      return [pattern]
    if (found.length === 0 && (isSaved || removedAt(pattern).length === 0)) throw nothingAt(pattern)
    return found
  })
  if (isSaved)
    return selection(
      prepared(stacksOfPlans(options['plan-file'], unique(directories), revisions, stacksAt)),
    )

  if (
    patterns.length === 0 &&
    !revisions.repository &&
    inventory.stacks().length === 0 &&
    !couldBeStack(revisions.head, here ?? '.')
  ) {
    throw new ReviewError(
      'There is no repository and no Terraform file here. In a workflow, run `actions/checkout` first.',
    )
  }
  const all = (): Stack[] =>
    prepared(patterns.length > 0 ? unique(directories).flatMap(stacksAt) : inventory.stacks())
  if (options.stack.length > 0) {
    const withReason = (stack: Stack): Stack =>
      (patterns.length === 0 && affected().find(({ name }) => name === stack.name)) || stack
    return selection(byNames(options.stack, all()).map(withReason))
  }
  if (patterns.length > 0)
    return selection(
      all(),
      unique(
        patterns.flatMap((pattern) =>
          couldBeStack(revisions.head, pattern) ? [] : removedAt(pattern),
        ),
      ),
    )

  refuseStackFiles(revisions)
  if (everything) return selection(all(), inventory.removed())
  if (here === undefined || !isStackFolder(here, inventory, settings))
    return selection(affected(), inventory.removed(), inventory.strays())
  // The repository's root can be a stack that has others under it.
  const isUnder = ({ directory }: Stack): boolean => directory !== here && isInside(directory, here)
  const nested = revisions.base ? affected().filter(isUnder) : []
  return selection([...prepared(stacksAt(here)), ...nested], inventory.removed().filter(isUnder))
}
