// The repository's stacks on both sides of a change, and which of them the change affects.
import { isDeepStrictEqual } from 'node:util'
import picomatch from 'picomatch'
import { asList, once } from '../common/collections'
import { ancestors, basename, dirname, join } from '../common/paths'
import { code } from '../common/prose'
import type { Options } from '../config/options'
import type { BothSettings } from '../config/read'
import { changedFiles, type Revisions } from '../git/revisions'
import type { Tree } from '../git/tree'
import { addDependents, Impact, modulesOf } from './affected'
import { type AtmosProject, atmosProjects } from './atmos'
import { choosesEnvironment, withInputs } from './inputs'
import { programsToInstall } from './install'
import { Layout } from './layout'
import { obstacleOf } from './obstacles'
import { couldBeStack } from './sources'
import { plainStack, settingsOf, type Stack } from './stack'
import { succession } from './succession'
import { Survey } from './survey'
import { isVersionFile, Versions } from './versions'

/** The changed files that `policy.ignore` does not cover. A pattern for a folder covers what is in it. */
function withoutIgnored(files: string[], ignore: string[]): string[] {
  if (ignore.length === 0) return files
  const patterns = ignore.map((pattern) => join(pattern.replaceAll('\\', '/')))
  const matches = picomatch(patterns, { dot: true })
  return files.filter((file) => ![file, ...ancestors(file)].some((path) => matches(path)))
}

/** Nothing is read until it is asked for, since a saved plan needs little of it. */
export class Inventory {
  readonly head: Layout
  readonly base: Layout | undefined
  /** The changed files that may need a plan. */
  readonly changed: string[]
  atmos: AtmosProject[] = []
  private readonly versions: Versions

  constructor(
    private readonly revisions: Revisions,
    private readonly settings: BothSettings,
    private readonly options: Options,
  ) {
    const changed = changedFiles(revisions)
    this.changed = withoutIgnored(changed, asList(settings.policy.ignore))
    this.versions = new Versions(revisions.head)

    const unchanged = once(() => {
      const all = revisions.repository?.files() ?? revisions.head.walk()
      return [...new Set(all).difference(new Set(changed))]
    })
    const filesOf = (tree: Tree): (() => string[]) => {
      const names = new Map<string, Set<string>>()
      const exists = (file: string): boolean =>
        names.getOrInsertComputed(dirname(file), (at) => new Set(tree.list(at))).has(basename(file))
      return once(() => [...unchanged(), ...changed.filter(exists)].sort())
    }
    const head = new Survey(revisions.head, filesOf(revisions.head))
    const touched = new Set(changed.map(dirname))
    const shared = { survey: head, isSame: (directory: string): boolean => !touched.has(directory) }
    const infersEnvironments = !choosesEnvironment(options)
    this.base =
      revisions.base &&
      new Layout(new Survey(revisions.base.tree, filesOf(revisions.base.tree), shared), {
        entries: settings.base?.stacks ?? undefined,
        infersEnvironments,
        isHead: false,
      })
    const entries = settings.head.stacks ?? undefined
    this.head = new Layout(head, { entries, infersEnvironments, isHead: true, base: this.base })
  }

  /** Must have finished before stacks are planned. It stands apart since it may load a YAML parser. */
  async lookForAtmos(): Promise<void> {
    this.atmos = await atmosProjects(this.head.survey)
  }

  private readonly sides = once(() => succession(this.base, this.head))

  /** Each with `before` where it existed at the base commit, and without the inputs. */
  stacks(): Stack[] {
    return this.sides().stacks
  }

  /** The base commit's stacks that have no successor. */
  removed(): Stack[] {
    return this.sides().removed
  }

  /** The stacks of a folder that a person has named. It need not be one that discovery finds. */
  stacksAt(directory: string): Stack[] {
    const known = this.stacks().filter((stack) => stack.directory === directory)
    if (known.length > 0) return known
    const isNew = this.base && !couldBeStack(this.base.survey.tree, directory)
    return this.head.stacksOfOther(directory).map((stack) => (isNew ? { ...stack, isNew } : stack))
  }

  /** For a saved plan, a folder that was there before and has no entry needs no look at the rest. */
  savedStacksAt(directory: string): Stack[] {
    const isNew = this.base && !couldBeStack(this.base.survey.tree, directory)
    const isWorthLooking =
      this.head.isListed ||
      this.base?.isListed ||
      (isNew && couldBeStack(this.revisions.head, directory))
    return isWorthLooking ? this.stacksAt(directory) : [plainStack(directory)]
  }

  withOptions(stack: Stack, options = this.options): Stack {
    return withInputs(stack, options, this.revisions.root)
  }

  /** Readies one of `stacks()` to be planned: the inputs, its engine's version, and what is in the way. */
  prepare(found: Stack): Stack {
    const stack = this.withOptions(found)
    const { head: layout, atmos, settings } = this
    const obstacle = obstacleOf(stack, { layout, atmos, configurationFile: settings.file })
    const versions = this.versions.of(stack.directory)
    const install = programsToInstall({ ...stack, versions }, layout)
    return { ...stack, obstacle, versions, install, workspaces: this.workspaceQuestion(found) }
  }

  private workspaceQuestion({ workspaces, workspace, directory }: Stack): Stack['workspaces'] {
    if (!workspaces || workspace !== undefined) return workspaces
    const root = this.head.rootModule(directory)
    const inBackend = root.backend()?.workspaces
    const isSettled = Boolean(this.options.workspace ?? process.env.TF_WORKSPACE)
    if (isSettled || inBackend === 'one') return undefined
    return { ...workspaces, areLikely: inBackend === 'several' || root.usesWorkspace() }
  }

  /** The folders of one side's stacks, and those of their modules, links and included files. */
  private foldersUsedIn(layout: Layout): string[] {
    const { survey } = layout
    return layout.stacks().flatMap((stack) => {
      const modules = [...modulesOf(survey, stack).directories]
      const includes = survey.unit(stack.directory, stack.unitSource)?.includes ?? []
      const links = modules.flatMap((directory) => survey.folder(directory).links)
      return [...modules, ...links, ...includes.map(dirname)]
    })
  }

  readonly inUse = once(() => new Set(this.foldersUsedIn(this.head)))
  readonly wereInUse = once(() => new Set(this.base ? this.foldersUsedIn(this.base) : []))

  /** Stacks that were there before and are now set up differently. */
  resettled(): Stack[] {
    if (isDeepStrictEqual(this.settings.base?.stacks, this.settings.head.stacks)) return []
    return this.stacks().filter(isResettled)
  }

  /** Every stack of both sides, with the inputs. */
  readonly ofBothSides = once(() =>
    [...this.stacks(), ...(this.base?.stacks() ?? [])].map((stack) => this.withOptions(stack)),
  )

  readonly impact = once(() => {
    const surveys = [this.head, this.base].flatMap((layout) => layout?.survey ?? [])
    const files = this.changed.filter((file) => !isVersionFile(file))
    return new Impact(files, surveys, this.ofBothSides())
  })

  private reasonFor(stack: Stack, base: Layout): string | undefined {
    if (!stack.before) return 'it is new'
    if (isResettled(stack)) return 'its settings changed'
    return (
      this.impact().reasonFor(this.head.survey, stack) ??
      this.impact().reasonFor(base.survey, stack.before) ??
      this.head.generated.reasonFor(stack, this.changed) ??
      base.generated.reasonFor(stack.before, this.changed) ??
      this.changedPin(stack)
    )
  }

  private readonly pinChanges = once(() => ({
    files: new Set(this.changed.filter(isVersionFile)),
    atBase: this.base && new Versions(this.base.survey.tree),
  }))

  private changedPin({ directory }: Stack): string | undefined {
    const { files, atBase } = this.pinChanges()
    const file = atBase && files.size > 0 && this.versions.changedPin(directory, atBase, files)
    return file ? `${code(file)} changed` : undefined
  }

  /** Why the change affects each stack that it does, by name. Without a base, that is all of them. */
  readonly reasons = once((): Map<string, string> => {
    const { base } = this
    const stacks = this.stacks().map((stack) => this.withOptions(stack))
    const reasons = new Map<Stack, string>()
    for (const stack of stacks) {
      const reason = base ? this.reasonFor(stack, base) : 'there is no base commit to compare with'
      if (reason) reasons.set(stack, reason)
    }
    addDependents(reasons, stacks, this.head.survey)
    return new Map([...reasons].map(([{ name }, reason]) => [name, reason]))
  })

  /** The stacks that the change affects, each with its reason. */
  affected(): Stack[] {
    return this.stacks().flatMap((stack) => {
      const reason = this.reasons().get(stack.name)
      return reason ? [{ ...stack, reason }] : []
    })
  }
}

function isResettled(stack: Stack): boolean {
  return (
    stack.before !== undefined && !isDeepStrictEqual(settingsOf(stack.before), settingsOf(stack))
  )
}
