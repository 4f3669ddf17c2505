import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { once, unique } from '../common/collections'
import { dirname, fromRoot, join, leavesRoot } from '../common/paths'
import type { Options } from '../config/options'
import type { BothSettings } from '../config/read'
import { changedFiles, type Revisions } from '../git/revisions'
import { MODULE_FILE } from '../hcl/module'
import { UNIT_FILE } from '../hcl/terragrunt'
import { addDependents, Impact, modulesOf } from './affected'
import { discover, isSample, listed } from './discover'
import { couldBeStack, readSources } from './sources'
import { settingsOf, type Stack } from './stack'
import { stateIn } from './state'
import { Survey } from './survey'

/** The repository's stacks on both sides of a change. */
export class Inventory {
  readonly head: Survey
  readonly base: Survey | undefined
  private readonly changed: string[]

  /** Each with `before`, where it existed at the base commit. */
  readonly stacks = once(() => this.sides().head)
  /** The base commit's stacks that have no successor. */
  readonly removed = once(() => this.sides().removed)

  constructor(
    private readonly revisions: Revisions,
    private readonly settings: BothSettings,
  ) {
    this.changed = changedFiles(revisions)
    const files = once(() => revisions.repository?.files() ?? revisions.head.walk())
    this.head = new Survey(revisions.head, files)
    const touched = new Set(this.changed.map(dirname))
    const shared = {
      survey: this.head,
      isSame: (directory: string): boolean => !touched.has(directory),
    }
    this.base =
      revisions.base && new Survey(revisions.base.tree, () => [...files(), ...this.changed], shared)
  }

  private readonly sides = once(() => {
    const { base, head, settings } = this
    const calledAtBase = once(
      () =>
        new Set(
          base ? [...base.directories()].flatMap((directory) => base.folder(directory).calls) : [],
        ),
    )
    const now = settings.head.stacks
      ? listed(settings.head.stacks, head, true)
      : discover(head, (directory) => calledAtBase().has(directory))
    const earlier = !base
      ? []
      : settings.base?.stacks
        ? listed(settings.base.stacks, base, false)
        : discover(base)
    const left = new Map(earlier.map((stack) => [stack.name, stack]))
    const tests: ((stack: Stack) => Stack | undefined)[] = [
      (stack) => left.get(stack.name),
      (stack) =>
        [...left.values()].find(
          (old) => old.directory === stack.directory && old.workspace === stack.workspace,
        ),
      (stack) => [...left.values()].find((old) => this.hasSameState(old, stack)),
      (stack) =>
        [...left.values()].find(
          (old) => old.directory === stack.directory || this.hasSameFiles(old, stack),
        ),
    ]
    for (const predecessorOf of tests) {
      for (const stack of now) {
        stack.before ??= predecessorOf(stack)
        if (stack.before) left.delete(stack.before.name)
      }
    }
    // A discovered folder that is still there but now looks like a module was never known to have a state.
    const isGone = (stack: Stack): boolean =>
      Boolean(settings.base?.stacks ?? settings.head.stacks) ||
      base?.folder(stack.directory).hasBackend === true ||
      !head.folder(stack.directory).declaresAnything
    const hadObjects = (stack: Stack): boolean =>
      base?.unit(stack.directory) !== undefined ||
      base?.folder(stack.directory).declaresAnything === true
    return {
      head: now,
      removed: [...left.values()].filter((stack) => isGone(stack) && hadObjects(stack)),
    }
  })

  private hasSameState(old: Stack, stack: Stack): boolean {
    const keyIn = (survey: Survey | undefined, one: Stack): string | undefined =>
      survey && stateIn(survey.tree, one, readSources(survey.tree, one))?.key
    const key = keyIn(this.base, old)
    return key !== undefined && key === keyIn(this.head, stack)
  }

  /** Most of the old folder's configuration, by length, stands line for line in the new one. */
  private hasSameFiles(old: Stack, stack: Stack): boolean {
    const linesIn = (survey: Survey | undefined, directory: string): string[] =>
      (survey?.tree.list(directory) ?? [])
        .filter((name) => MODULE_FILE.test(name) || name === UNIT_FILE)
        .flatMap((name) => survey?.tree.read(join(directory, name))?.split('\n') ?? [])
        .map((line) => line.replaceAll('../', '').trim())
        .filter((line) => line.length > 2)
    const [before, after] = [
      linesIn(this.base, old.directory),
      new Set(linesIn(this.head, stack.directory)),
    ]
    const kept = before.filter((line) => after.has(line) || /^(?:key|path|prefix)\s*=/.test(line))
    return before.length > 0 && kept.length >= 0.9 * before.length
  }

  /** The inputs and flags apply to every stack, beside or over its own settings. */
  withOptions(stack: Stack, options: Options): Stack {
    const { root } = this.revisions
    // An absolute path would not be seen to change, and would lead the base commit's plan to head's file.
    const fromStack = (file: string): string =>
      path.isAbsolute(file) && !leavesRoot(fromRoot(root, file))
        ? fromRoot(path.join(root, stack.directory), file)
        : file
    return {
      ...stack,
      tool: stack.tool ?? (options.tool === 'auto' ? undefined : options.tool),
      workspace: stack.workspace ?? options.workspace,
      varFiles: [...stack.varFiles, ...options['var-file']].map(fromStack),
      backendConfig: [...stack.backendConfig, ...options['backend-config']],
      planArgs: [...stack.planArgs, ...options['plan-args']].map((arg) =>
        arg.replace(/(?<=^--?var-file=).+/, fromStack),
      ),
      before: stack.before && this.withOptions(stack.before, options),
    }
  }

  /** The stacks' folders, and those of their modules, links and included files. */
  readonly inUse = once(() => {
    const usedBy = (stack: Stack): string[] => [
      ...[...modulesOf(this.head, stack).directories].flatMap((directory) => [
        directory,
        ...this.head.folder(directory).links,
      ]),
      ...(this.head.unit(stack.directory)?.includes.map(dirname) ?? []),
    ]
    return new Set(this.stacks().flatMap(usedBy))
  })

  /** Folders whose Terraform files changed, and that no stack plans. */
  strays(): string[] {
    const touched = unique(this.changed.filter((file) => MODULE_FILE.test(file)).map(dirname))
    return touched.filter(
      (directory) =>
        couldBeStack(this.head.tree, directory) &&
        !isSample(this.head, directory) &&
        !this.inUse().has(directory),
    )
  }

  /** Stacks that were there before and are now set up differently. */
  resettled(): Stack[] {
    if (isDeepStrictEqual(this.settings.base?.stacks, this.settings.head.stacks)) return []
    return this.stacks().filter(
      (stack) => stack.before && !isDeepStrictEqual(settingsOf(stack.before), settingsOf(stack)),
    )
  }

  /** The stacks that the change affects, each with its reason. Without a base, that is all of them. */
  affected(options: Options): Stack[] {
    const stacks = this.stacks().map((stack) => this.withOptions(stack, options))
    const { base } = this
    if (!base)
      return stacks.map((stack) => ({
        ...stack,
        reason: 'there is no base commit to compare with',
      }))
    const impact = new Impact(this.changed, [this.head, base], stacks)
    const resettled = new Set(this.resettled().map((stack) => stack.name))
    const reasons = new Map<Stack, string>()
    for (const stack of stacks) {
      const reason = !stack.before
        ? 'it is new'
        : resettled.has(stack.name)
          ? 'its settings changed'
          : (impact.reasonFor(this.head, stack) ?? impact.reasonFor(base, stack.before))
      if (reason) reasons.set(stack, reason)
    }
    addDependents(reasons, stacks, this.head)
    return stacks
      .filter((stack) => reasons.has(stack))
      .map((stack) => ({ ...stack, reason: reasons.get(stack) }))
  }
}
