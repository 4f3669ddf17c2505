// What is known of a change without planning anything.
import { sha256 } from '../common/bytes'
import { unique } from '../common/collections'
import { codeList } from '../common/prose'
import type { Options } from '../config/options'
import type { BothSettings } from '../config/read'
import type { Revisions } from '../git/revisions'
import type { Selection } from '../stacks/select'
import { couldBeStack, readSources } from '../stacks/sources'
import type { Stack } from '../stacks/stack'
import { stateIn } from '../stacks/state'
import type { UnreviewedFile } from '../stacks/unreviewed'
import { gateChanges } from './gate'
import type { ChangeFacts, RemovedStack, UnreviewedFileFacts } from './types/change'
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

/** A saved plan does not say which settings it was made with, so it is compared with no other stack. */
function bystandersOf(
  planned: StackFacts[],
  { stacks, inventory }: Selection,
  { revisions: { repository, head }, options }: ChangeContext,
): ChangeFacts['bystanders'] {
  if (!repository || stacks.every((stack) => stack.planFile)) return []
  // A reader of outputs is planned although it was not chosen.
  const reviewed = new Set([...stacks, ...planned].map((stack) => stack.name))
  // Inputs that come with named folders are meant for those alone.
  const areInputsForAll = options['working-directory'].length === 0
  const others = inventory.stacks().filter((stack) => !reviewed.has(stack.name))
  return others.map((other) => {
    const stack = areInputsForAll ? inventory.withOptions(other) : other
    const key = stateIn(head, stack, readSources(head, stack))?.key
    return { name: stack.name, directory: stack.directory, key }
  })
}

function describeRemoved(stack: Stack, { base, head }: Revisions): RemovedStack {
  const blocks = base ? readSources(base.tree, stack).configuration.root.source.declared.keys() : []
  return {
    name: stack.name,
    directory: stack.directory,
    isDeleted: !couldBeStack(head, stack.directory),
    declared: [...blocks].filter((block) => !block.startsWith('data.')),
  }
}

function describeUnreviewed(file: UnreviewedFile, { head }: Revisions): UnreviewedFileFacts {
  const { path, kind, suspects } = file
  return {
    path,
    kind,
    digest: sha256(JSON.stringify(head.read(path)?.replaceAll('\r\n', '\n') ?? null)),
    suspects: unique(suspects.map((stack) => stack.directory)),
  }
}

function withFormerNames(planned: StackFacts[], { stacks }: Selection): StackFacts[] {
  const earlier = new Map(stacks.map(({ name, before }) => [name, before]))
  return planned.map((facts) => {
    const before = earlier.get(facts.name)
    if (!before || (before.name === facts.name && before.directory === facts.directory))
      return facts
    return { ...facts, formerly: { name: before.name, directory: before.directory } }
  })
}

export function describeChange(
  stacks: StackFacts[],
  { settings, selection }: Scope,
  context: ChangeContext,
): ChangeFacts {
  const { revisions } = context
  const { unreviewed, unused } = selection.leftOut()
  const files = unreviewed.map((file) => describeUnreviewed(file, revisions))
  const limits = [...settings.limits]
  if (unused.length > 0) {
    limits.push(`No stack uses ${codeList(unused)}, so the changes there were not planned.`)
  }
  return {
    stacks: withFormerNames(stacks, selection),
    commit: revisions.commit,
    base: revisions.base?.commit,
    bystanders: bystandersOf(stacks, selection, context),
    removedStacks: selection.removed.map((stack) => describeRemoved(stack, revisions)),
    unseenRemovals: selection.mayMissRemoval ? revisions.noBase : undefined,
    unreviewed: files.length > 0 ? { files, configurationFile: settings.file } : undefined,
    gate: gateChanges(revisions, settings, selection.inventory, context.workflow),
    limits,
  }
}
