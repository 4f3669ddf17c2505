// A block in a shared module, or in a folder with several workspaces, applies to every stack that uses it.
import { groupBy } from '../common/collections'
import { dirname } from '../common/paths'
import { code } from '../common/prose'
import type { ChangeFacts } from '../facts/types/change'
import type { BlockFact, FixFact } from '../facts/types/moves'
import type { StackFacts } from '../facts/types/stack'
import {
  formatSteps,
  movesAllInstances,
  parseAddress,
  type Step,
  withLastKey,
  withoutKeys,
} from '../plan/address'

/** Where a block that sits at `path` would take an address. */
function destination(
  address: Step[],
  path: string,
  block: { from: Step[]; to: Step[] },
): string | undefined {
  const depth = path.split('.').length >> 1
  const named = address.slice(depth, depth + block.from.length)
  const allKeys = movesAllInstances(block)
  if (
    withoutKeys(address.slice(0, depth)) !== path.slice(0, -1) ||
    formatSteps(allKeys ? withLastKey(named, undefined) : named) !== formatSteps(block.from)
  )
    return undefined
  return formatSteps([
    ...address.slice(0, depth),
    ...(allKeys ? withLastKey(block.to, named.at(-1)?.key) : block.to),
    ...address.slice(depth + block.from.length),
  ])
}

/** A block is wrong for a stack if it takes one of its objects to a new one that is not its partner. Taking it nowhere is harmless. */
function isWrongFor(other: StackFacts, directory: string, blocks: BlockFact[]): boolean {
  const created = new Set([
    ...other.arrivals.map(({ address }) => address),
    ...other.moves.map(({ to }) => to),
  ])
  const byName = groupBy(
    blocks.map(({ from, to }) => ({ from: parseAddress(from), to: parseAddress(to) })),
    ({ from }) => from[0]?.block,
  )
  return other.losses.some((loss) => {
    const address = loss.action === 'delete' ? parseAddress(loss.address) : []
    const partner = other.moves[loss.move ?? -1]?.to
    return (other.modules[directory] ?? []).some((path) =>
      byName.get(address[path.split('.').length >> 1]?.block ?? '')?.some((block) => {
        const target = destination(address, path, block)
        return (
          target !== undefined &&
          target !== partner &&
          (partner !== undefined || created.has(target))
        )
      }),
    )
  })
}

/** Falls back to blocks in the stack's own root module, and where even those are wrong for another stack, to none. */
export function withSafeFixes(stack: StackFacts, { stacks, bystanders }: ChangeFacts): StackFacts {
  // A stack in the same folder that is not planned may have other keys.
  const unplanned = bystanders.find(({ directory }) => directory === stack.directory)
  const choosesKeys = (fix: FixFact): boolean =>
    'blocks' in fix && fix.blocks.some(({ from, to }) => /\[(?!0\])/.test(from + to))
  const objector = (fixes: FixFact[]): { name: string } | undefined =>
    (unplanned && fixes.some(choosesKeys) ? unplanned : undefined) ??
    stacks.find(
      (other) =>
        other !== stack &&
        fixes.some(
          (fix) =>
            'blocks' in fix &&
            dirname(fix.file) in other.modules &&
            isWrongFor(other, dirname(fix.file), fix.blocks),
        ),
    )
  const other = objector(stack.fixes)
  if (!other) return stack
  const fixes =
    stack.rootFixes && !objector(stack.rootFixes)
      ? stack.rootFixes
      : stack.fixes.filter((fix) => !('blocks' in fix))
  const appended = fixes.findIndex((fix) => 'blocks' in fix)
  const moves = stack.moves.map((move) => ({
    ...move,
    fix:
      'blocks' in (stack.fixes[move.fix ?? -1] ?? {})
        ? appended < 0
          ? undefined
          : appended
        : move.fix,
  }))
  const limit = `The blocks for this stack ${other === unplanned ? 'could' : 'would'} be wrong for ${code(other.name)}, which uses the same code, so ${appended < 0 ? 'none are offered' : 'they go into the root module'}.`
  return { ...stack, fixes, moves, limits: [...stack.limits, limit] }
}
