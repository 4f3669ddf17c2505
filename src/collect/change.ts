// What is known of a change without planning anything.
import { codeList } from '../common/prose'
import type { ChangeFacts } from '../rules/facts'
import { changedFiles, type Revisions } from '../source/revisions'
import type { Selection } from '../stacks/select'
import type { BothSettings } from '../stacks/settings'
import { couldBeStack, readSources } from '../stacks/sources'
import { stateIn } from '../stacks/state'
import type { Options } from '../options'

export interface ChangeContext {
  revisions: Revisions
  settings: BothSettings
  selection: Selection
  options: Options
  /** The path of the workflow that runs the review. */
  workflow?: string
}

function gateChanges({ revisions, settings, selection, workflow }: ChangeContext): ChangeFacts['gate'] {
  const { file } = settings
  const runsReview = (path: string): boolean =>
    workflow
      ? path === workflow
      : /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) && (revisions.base?.tree.read(path)?.includes('planward') ?? false)
  return [
    ...(settings.policyChanged ? [{ kind: 'policy' as const, name: file, file }] : []),
    ...(changedFiles(revisions).includes(file) ? selection.inventory.resettled() : []).map(({ name }) => ({
      kind: 'stack' as const,
      name,
      file,
    })),
    ...changedFiles(revisions)
      .filter(runsReview)
      .map((path) => ({ kind: 'workflow' as const, name: path, file: path })),
  ]
}

/** A saved plan says nothing about the settings that it was made with, so its state is not compared with other stacks'. */
function bystanders({ revisions, selection, options }: ChangeContext): ChangeFacts['bystanders'] {
  const { stacks, inventory } = selection
  if (!revisions.repository || !stacks.some((stack) => !stack.planFile)) return []
  const reviewed = new Set(stacks.map((stack) => stack.name))
  const others = inventory.stacks().filter((stack) => !reviewed.has(stack.name))
  return others
    .map((stack) => (options['working-directory'].length === 0 ? inventory.withOptions(stack, options) : stack))
    .map((stack) => ({
      name: stack.name,
      directory: stack.directory,
      key: stateIn(revisions.head, stack, readSources(revisions.head, stack))?.key,
    }))
}

export function describeChange(context: ChangeContext): Omit<ChangeFacts, 'stacks'> {
  const { revisions, settings, selection } = context
  const removedStacks = selection.removed.map((stack) => {
    const declared = revisions.base ? [...readSources(revisions.base.tree, stack).configuration.root.source.declared.keys()] : []
    const { name, directory } = stack
    return {
      name,
      directory,
      isDeleted: !couldBeStack(revisions.head, directory),
      declared: declared.filter((block) => !block.startsWith('data.')),
    }
  })
  return {
    commit: revisions.commit,
    base: revisions.base?.commit,
    bystanders: bystanders(context),
    removedStacks,
    gate: gateChanges(context),
    limits: [
      ...settings.limits,
      ...(selection.strays.length > 0 ? [`No stack uses ${codeList(selection.strays)}, so the changes there were not planned.`] : []),
    ],
  }
}
