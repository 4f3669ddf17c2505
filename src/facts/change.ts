// What is known of a change without planning anything.
import { codeList } from '../common/prose'
import type { Options } from '../config/options'
import type { BothSettings } from '../config/read'
import { type Revisions } from '../git/revisions'
import type { Selection } from '../stacks/select'
import { couldBeStack, readSources } from '../stacks/sources'
import { stateIn } from '../stacks/state'
import { gateChanges } from './gate'
import type { ChangeFacts } from './types/change'
import type { StackFacts } from './types/stack'

/** What a review covers: the configuration on both sides, and the stacks that it leads to. */
export interface Scope {
  settings: BothSettings
  selection: Selection
}

interface ChangeContext {
  revisions: Revisions
  options: Options
  /** The path of the workflow that runs the review. */
  workflow?: string
}

/** A saved plan says nothing about the settings that it was made with, so its state is not compared with other stacks'. */
function bystanders(
  { selection }: Scope,
  { revisions, options }: ChangeContext,
): ChangeFacts['bystanders'] {
  const { stacks, inventory } = selection
  if (!revisions.repository || !stacks.some((stack) => !stack.planFile)) return []
  const reviewed = new Set(stacks.map((stack) => stack.name))
  const others = inventory.stacks().filter((stack) => !reviewed.has(stack.name))
  return others
    .map((stack) =>
      options['working-directory'].length === 0 ? inventory.withOptions(stack, options) : stack,
    )
    .map((stack) => ({
      name: stack.name,
      directory: stack.directory,
      key: stateIn(revisions.head, stack, readSources(revisions.head, stack))?.key,
    }))
}

export function describeChange(
  stacks: StackFacts[],
  scope: Scope,
  context: ChangeContext,
): ChangeFacts {
  const { revisions } = context
  const { settings, selection } = scope
  const removedStacks = selection.removed.map((stack) => {
    const declared = revisions.base
      ? [...readSources(revisions.base.tree, stack).configuration.root.source.declared.keys()]
      : []
    const { name, directory } = stack
    return {
      name,
      directory,
      isDeleted: !couldBeStack(revisions.head, directory),
      declared: declared.filter((block) => !block.startsWith('data.')),
    }
  })
  return {
    stacks,
    commit: revisions.commit,
    base: revisions.base?.commit,
    bystanders: bystanders(scope, context),
    removedStacks,
    gate: gateChanges(revisions, settings, selection.inventory, context.workflow),
    limits: [
      ...settings.limits,
      ...(selection.strays.length > 0
        ? [`No stack uses ${codeList(selection.strays)}, so the changes there were not planned.`]
        : []),
    ],
  }
}
