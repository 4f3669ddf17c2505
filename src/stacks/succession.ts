// Which stack of the base commit each stack continues, and which are left without a successor.
import { isDeepStrictEqual } from 'node:util'
import { join } from '../common/paths'
import { MODULE_FILE } from '../hcl/module'
import { isUnitFile } from '../hcl/terragrunt'
import type { Layout } from './layout'
import { couldBeStack, readSources } from './sources'
import type { Stack } from './stack'
import { stateIn } from './state'

export interface Succession {
  /** Each with `before`, or else `isNew`. */
  stacks: Stack[]
  /** The base commit's stacks that nothing plans any more. */
  removed: Stack[]
}

/** The share of a folder's lines that must survive for it to count as moved. */
const KEPT_WHEN_MOVED = 0.9

function stateKey({ survey: { tree } }: Layout, stack: Stack): string | undefined {
  return stateIn(tree, stack, readSources(tree, stack))?.key
}

/** Without `../`, which changes when a folder moves. */
function linesIn({ survey: { tree } }: Layout, directory: string): string[] {
  return tree
    .list(directory)
    .filter((name) => MODULE_FILE.test(name) || isUnitFile(name))
    .flatMap((name) => tree.read(join(directory, name))?.split('\n') ?? [])
    .map((line) => line.replaceAll('../', '').trim())
    .filter((line) => line.length > 2)
}

function hasSameSettings(old: Stack, stack: Stack): boolean {
  const settings = (one: Stack): unknown => [one.workspace, one.varFiles, one.backendConfig]
  return isDeepStrictEqual(settings(old), settings(stack))
}

/** Ways to tell that a stack continues an old one, the surest first. */
function signsOfSuccession(base: Layout, head: Layout): ((old: Stack, stack: Stack) => boolean)[] {
  const keys = new Map<Stack, string | undefined>()
  const keyOf = (layout: Layout, stack: Stack): string | undefined =>
    keys.getOrInsertComputed(stack, () => stateKey(layout, stack))
  const inOneFolder = (old: Stack, stack: Stack): boolean => old.directory === stack.directory
  const isMoved = (old: Stack, stack: Stack): boolean => {
    const [before, after] = [linesIn(base, old.directory), new Set(linesIn(head, stack.directory))]
    const kept = before.filter((line) => after.has(line) || /^(?:key|path|prefix)\s*=/.test(line))
    return before.length > 0 && kept.length >= KEPT_WHEN_MOVED * before.length
  }
  // When `prod.tfvars` goes and `demo.tfvars` comes, `demo` does not take over from `prod`.
  const couldBeRenamed = (old: Stack, stack: Stack): boolean => !old.inferred || !stack.inferred

  return [
    (old, stack) => inOneFolder(old, stack) && hasSameSettings(old, stack),
    (old, stack) => keyOf(base, old) !== undefined && keyOf(base, old) === keyOf(head, stack),
    (old, stack) =>
      inOneFolder(old, stack) &&
      old.varFiles.length > 0 &&
      old.varFiles.at(-1) === stack.varFiles.at(-1),
    (old, stack) =>
      inOneFolder(old, stack) && old.workspace === stack.workspace && couldBeRenamed(old, stack),
    (old, stack) => hasSameSettings(old, stack) && isMoved(old, stack),
    (old, stack) => couldBeRenamed(old, stack) && (inOneFolder(old, stack) || isMoved(old, stack)),
  ]
}

/** Whether objects may be left behind when nothing plans this stack any more. */
function leavesObjects(old: Stack, base: Layout, head: Layout): boolean {
  if (old.generatedBy !== undefined || base.survey.unit(old.directory)) return true
  const folder = base.survey.folder(old.directory)
  if (!folder.declaresAnything) return false
  if (base.isListed || head.isListed || folder.hasBackend || old.inferred) return true
  // A folder that is still there, and now looks like a module, was never known to have a state.
  const { tree } = head.survey
  return !couldBeStack(tree, old.directory) || !head.survey.folder(old.directory).declaresAnything
}

export function succession(base: Layout | undefined, head: Layout): Succession {
  if (!base) return { stacks: head.stacks(), removed: [] }
  const left = new Map(base.stacks().map((old) => [old.name, old]))
  const predecessors = new Map<Stack, Stack>()
  const continues = (stack: Stack, old: Stack | undefined): void => {
    if (!old) return
    predecessors.set(stack, old)
    left.delete(old.name)
  }
  for (const stack of head.stacks()) continues(stack, left.get(stack.name))
  for (const isSuccessor of signsOfSuccession(base, head)) {
    for (const stack of head.stacks().filter((one) => !predecessors.has(one))) {
      continues(
        stack,
        left.values().find((old) => isSuccessor(old, stack)),
      )
    }
  }
  return {
    stacks: head.stacks().map((stack) => {
      const before = predecessors.get(stack)
      return before ? { ...stack, before } : { ...stack, isNew: true }
    }),
    removed: [...left.values()].filter((old) => leavesObjects(old, base, head)),
  }
}
