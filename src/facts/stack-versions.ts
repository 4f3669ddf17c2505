// One stack's sources at the head of the change, at its base, and at any earlier commit.
import path from 'node:path'
import { once } from '../common/collections'
import { fromRoot } from '../common/paths'
import { installedModules } from '../engine/data-directory'
import type { Planned } from '../engine/session'
import { changedFiles, type Revisions } from '../git/revisions'
import type { Tree } from '../git/tree'
import { evaluateArgument, NOTHING_KNOWN } from '../hcl/evaluate'
import { Evaluation } from '../hcl/evaluation'
import { type Block, literalOf } from '../hcl/syntax'
import { fromJson, isKnown, type Value } from '../hcl/values'
import { parseAddress } from '../plan/address'
import { sameMeaning } from '../plan/meaning'
import type { Plan } from '../plan/plan'
import { editsUnit, readSources, type StackSources } from '../stacks/sources'
import type { Stack } from '../stacks/stack'

/** The value that the plan was made with. */
export function plannedVariable({ variables }: Plan, name: string): Value | undefined {
  return name in variables ? fromJson(variables[name]) : undefined
}

/** What a stack's var-files, inputs or default give a root variable. */
function writtenVariable(sources: StackSources, name: string): Value | undefined {
  const declaration = sources.configuration.root.source.variables.get(name)
  return (
    sources.variables().get(name) ??
    (declaration && evaluateArgument(declaration, 'default', NOTHING_KNOWN))
  )
}

export class StackVersions {
  readonly head: StackSources

  readonly base = once(() => this.revisions.base && this.sourcesIn(this.revisions.base.tree))

  private readonly evaluations = new Map<string, Evaluation | undefined>()
  private readonly isUnitEdited = once(() =>
    editsUnit(changedFiles(this.revisions), this.stack, this.head),
  )
  /** A saved plan's modules are where the user's own `init` put them. */
  private readonly moduleFolders = once(() => {
    const directory = path.join(this.revisions.root, this.stack.directory)
    return this.settings?.modules ?? installedModules(path.join(directory, '.terraform'), directory)
  })

  constructor(
    private readonly stack: Stack,
    private readonly revisions: Revisions,
    private readonly plan: Plan,
    /** How the engine was run. Undefined for a saved plan. */
    private readonly settings: Pick<Planned, 'modules' | 'workspace'> | undefined,
  ) {
    const installed = (module: string): string | undefined => this.installed(module)
    this.head = readSources(revisions.head, stack, { summary: plan.configuration, installed })
  }

  private installed(module: string): string | undefined {
    const folder = this.moduleFolders().get(module)
    return folder && fromRoot(this.revisions.root, folder)
  }

  private sourcesIn(tree: Tree): StackSources {
    // What is installed is head's version of a module, which says nothing about another version.
    const installed = (module: string, call: Block): string | undefined => {
      const now = this.head.configuration.block(parseAddress(module.slice(0, -1)))
      const isSame = ['source', 'version'].every(
        (name) => literalOf(now, name) === literalOf(call, name),
      )
      return isSame ? this.installed(module) : undefined
    }
    return readSources(tree, this.stack.before ?? this.stack, { installed })
  }

  private sourcesAt(commit: string): StackSources | undefined {
    if (commit === this.revisions.base?.commit) return this.base()
    const tree = this.revisions.repository?.treeAt(commit)
    return tree && this.sourcesIn(tree)
  }

  /** A value that head's files do not explain came from `TF_VAR_` or `-var`, and would at any commit. */
  private comesFromOutside(name: string): boolean {
    if (!(name in this.plan.variables)) return false
    const written = writtenVariable(this.head, name)
    if (written === undefined) return true
    return isKnown(written)
      ? !sameMeaning(written, this.plan.variables[name])
      : !this.isUnitEdited()
  }

  /** The stack at a commit, with the variables that it would have had there. */
  at(commit: string): Evaluation | undefined {
    return this.evaluations.getOrInsertComputed(commit, () => {
      const sources = this.sourcesAt(commit)
      if (!sources) return undefined
      const variable = (name: string): Value | undefined =>
        this.comesFromOutside(name)
          ? plannedVariable(this.plan, name)
          : sources.variables().get(name)
      const evaluation = new Evaluation(sources.configuration, this.plan.modules, variable)
      if (this.settings) evaluation.workspace = this.settings.workspace
      return evaluation
    })
  }
}
