// Chooses the stacks of one review: those of saved plans, those that a person names, or else those
// that the change affects.
import fs from 'node:fs'
import path from 'node:path'
import { once, unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { dirname, fromRoot, isInside, leavesRoot } from '../common/paths'
import { code, codeList } from '../common/prose'
import type { Options } from '../config/options'
import type { BothSettings } from '../config/read'
import { changedFiles, type Revisions } from '../git/revisions'
import { loadHclParser } from '../hcl/parse'
import { refuseCycle } from './affected'
import { couldHoldSettings } from './environments/settings-files'
import { Inventory } from './inventory'
import { isGlob, matcherFor, nothingAt } from './patterns'
import { stacksOfPlans } from './saved-plans'
import { couldBeStack } from './sources'
import type { Stack } from './stack'
import { findLeftOut, type LeftOut } from './unreviewed'

/** What one review covers, and what it does not. */
export interface Selection {
  /** The stacks to review. */
  stacks: Stack[]
  /** Stacks that the change deletes, or drops from the list. */
  removed: Stack[]
  /** There is no base to compare with, so a stack that the change deletes would not be noticed. */
  mayMissRemoval: boolean
  /** Changed files that no stack is planned with. */
  leftOut(): LeftOut
  inventory: Inventory
}

/** What to take where nothing is named. Without either, it is the stacks that the change affects. */
export interface Reach {
  everything?: boolean
  /** The folder that a command was run in, which is taken if it is a stack. */
  here?: string
}

/** One of the ways to choose, before its stacks are readied for planning. */
interface Choice {
  stacks: Stack[]
  removed: Stack[]
  /** A person chose these stacks, so other reviews may answer for the rest of the repository. */
  isNamed: boolean
  /** The choice takes whichever stacks it finds, so it would not fail for one that is gone. */
  isOpen: boolean
}

/** A folder or a glob as it was typed, from the repository's root. */
function toPattern(given: string, { root }: Revisions): string {
  const absolute = path.resolve(fs.realpathSync('.'), given.replaceAll('\\', '/'))
  const mayPassLinks = path.isAbsolute(given) && fs.existsSync(absolute)
  return fromRoot(root, mayPassLinks ? fs.realpathSync(absolute) : absolute)
}

class Chooser {
  readonly inventory: Inventory
  private readonly patterns: string[]

  constructor(
    private readonly revisions: Revisions,
    private readonly settings: BothSettings,
    private readonly options: Options,
  ) {
    this.inventory = new Inventory(revisions, settings, options)
    this.patterns = options['working-directory'].map((given) => toPattern(given, revisions))
  }

  private isNewFolder(directory: string): boolean {
    const { base } = this.revisions
    return base !== undefined && !couldBeStack(base.tree, directory)
  }

  /** Loading the parser takes as long as the rest of a small saved plan's review. */
  savedPlansNeedParser(): boolean {
    const { head, base, baseError } = this.settings
    if (head.stacks || base?.stacks || baseError || this.patterns.some(isGlob)) return true
    const needsLook = (file: string): boolean =>
      this.isNewFolder(dirname(file)) || couldHoldSettings(file)
    return changedFiles(this.revisions).some(needsLook)
  }

  /** A saved plan can be reviewed without its sources, so its folder may hold none. */
  private foldersOfSavedPlans(pattern: string): string[] {
    const { repository, root, head } = this.revisions
    if (isGlob(pattern) || couldBeStack(head, pattern) || leavesRoot(pattern)) {
      const found = this.inventory.head.foldersAt(pattern)
      if (found.length === 0) throw nothingAt(pattern)
      return found
    }
    const isKnown = fs.existsSync(path.join(root, pattern)) || !this.isNewFolder(pattern)
    if (repository && !isKnown) throw nothingAt(pattern)
    return [pattern]
  }

  savedPlans(): Choice {
    const { inventory, options, revisions } = this
    const directories = unique(this.patterns.flatMap((one) => this.foldersOfSavedPlans(one)))
    const stacksAt = (directory: string): Stack[] => {
      const known = inventory.savedStacksAt(directory)
      const named = known.filter((stack) => options.stack.includes(stack.name))
      return named.length > 0 ? named : known
    }
    const stacks = stacksOfPlans(options['plan-file'], directories, revisions, stacksAt)
    return { stacks, removed: [], isNamed: true, isOpen: false }
  }

  private namedFolders(): Choice {
    const { inventory } = this
    const removedAt = (pattern: string): Stack[] =>
      inventory.removed().filter(({ directory }) => matcherFor(pattern)(directory))
    const directories = this.patterns.flatMap((pattern) => {
      const found = inventory.head.foldersAt(pattern)
      if (found.length === 0 && removedAt(pattern).length === 0) throw nothingAt(pattern)
      return found
    })
    const stacks = unique(directories).flatMap((directory) => inventory.stacksAt(directory))
    // A folder that is planned under its own name is not removed, whatever the list says.
    const isReplaced = (old: Stack): boolean => stacks.some(({ name }) => name === old.name)
    const removed = unique(this.patterns.flatMap(removedAt)).filter((old) => !isReplaced(old))
    return { stacks, removed, isNamed: true, isOpen: this.patterns.some(isGlob) }
  }

  private namedStacks(): Choice {
    const { inventory } = this
    const hasFolders = this.patterns.length > 0
    const known = hasFolders ? this.namedFolders().stacks : inventory.stacks()
    const stacks = this.options.stack.map((name) => {
      const stack = known.find((one) => one.name === name)
      if (stack) return hasFolders ? stack : { ...stack, reason: inventory.reasons().get(name) }
      const names = known.map((one) => one.name)
      const others = names.length > 0 ? `The stacks are ${codeList(names, 8)}.` : 'None was found.'
      throw new ReviewError(`There is no stack named ${code(name)}. ${others}`)
    })
    return { stacks, removed: [], isNamed: true, isOpen: false }
  }

  private isStackFolder(directory: string): boolean {
    const { inventory } = this
    if (!couldBeStack(this.revisions.head, directory)) return false
    if (directory === '.' && inventory.head.isListed) return false
    const isKnown = inventory.stacks().some((stack) => stack.directory === directory)
    return isKnown || !inventory.inUse().has(directory)
  }

  /** The repository's root can be a stack that has others under it. */
  private folderAndBelow(here: string): Choice {
    const { inventory } = this
    const own = inventory.stacksAt(here)
    const isBelow = ({ directory }: Stack): boolean =>
      directory !== here && isInside(directory, here)
    const nested = this.revisions.repository ? inventory.affected().filter(isBelow) : []
    const isGone = (old: Stack): boolean =>
      isInside(old.directory, here) && !own.some(({ name }) => name === old.name)
    const removed = inventory.removed().filter(isGone)
    return {
      stacks: [...own, ...nested],
      removed,
      isNamed: here !== '.',
      isOpen: nested.length > 0,
    }
  }

  private requireSomething(here: string): void {
    const { repository, head } = this.revisions
    if (repository || this.inventory.stacks().length > 0 || couldBeStack(head, here)) return
    throw new ReviewError(
      'There is no repository and no Terraform file here. In a workflow, run `actions/checkout` first.',
    )
  }

  stacksToPlan({ everything, here }: Reach): Choice {
    const { inventory } = this
    if (this.patterns.length === 0) this.requireSomething(here ?? '.')
    if (this.options.stack.length > 0) return this.namedStacks()
    if (this.patterns.length > 0) return this.namedFolders()
    const removed = inventory.removed()
    if (everything) return { stacks: inventory.stacks(), removed, isNamed: false, isOpen: false }
    if (here !== undefined && this.isStackFolder(here)) return this.folderAndBelow(here)
    return { stacks: inventory.affected(), removed, isNamed: false, isOpen: true }
  }

  /** While the base's configuration is broken, only a change that needs no plan can pass. */
  onlyRepair(error: ReviewError): Choice {
    const { inventory, revisions } = this
    if (!revisions.base || inventory.affected().length + inventory.removed().length > 0) throw error
    return { stacks: [], removed: [], isNamed: false, isOpen: false }
  }
}

export async function selectStacks(
  revisions: Revisions,
  settings: BothSettings,
  options: Options,
  reach: Reach,
): Promise<Selection> {
  const chooser = new Chooser(revisions, settings, options)
  const { inventory } = chooser
  const isSaved = options['plan-file'].length > 0
  if (!isSaved || chooser.savedPlansNeedParser()) await loadHclParser()
  if (!isSaved) await inventory.lookForAtmos()

  const repair = settings.baseError && chooser.onlyRepair(settings.baseError)
  // A saved plan may be about to be applied, so it is read even beside a repair.
  const choice = isSaved ? chooser.savedPlans() : (repair ?? chooser.stacksToPlan(reach))

  const stacks = choice.stacks.map((stack) => {
    if (isSaved) return inventory.withOptions(stack)
    refuseCycle(inventory.head.survey, stack)
    return inventory.prepare(stack)
  })
  const coverage = {
    named: choice.isNamed ? stacks : undefined,
    isOneOfSeveral: options.id !== undefined,
  }
  return {
    stacks,
    removed: choice.removed,
    // A folder that git does not know, and that no event speaks of, has no change to delete anything.
    mayMissRemoval: choice.isOpen && !revisions.base && revisions.commit !== undefined,
    leftOut: once(() => findLeftOut(inventory, coverage)),
    inventory,
  }
}
