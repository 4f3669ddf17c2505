// A block in a shared module, or in a folder with several workspaces, applies to every stack that uses it.
import { groupBy, isDefined } from '../common/collections'
import { dirname } from '../common/paths'
import { code } from '../common/prose'
import type { ChangeFacts } from '../facts/types/change'
import type { BlockFact, FixFact } from '../facts/types/moves'
import type { StackFacts } from '../facts/types/stack'
import { carry, type Move } from '../hcl/refactorings'
import { formatSteps, parseAddress, type Step, withoutKeys } from '../plan/address'

/** Where the blocks of a module that is called at `call`, such as `module.a.`, take an address. */
function destinations(address: Step[], call: string, blocks: Map<string, Move[]>): string[] {
  const depth = parseAddress(call).length
  if (withoutKeys(address.slice(0, depth)) !== call.slice(0, -1)) return []
  const covering = blocks.get(address[depth]?.block ?? '') ?? []
  return covering
    .map((block) => carry(address, depth, block))
    .filter(isDefined)
    .map(formatSteps)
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
    return (other.modules[directory] ?? [])
      .flatMap((call) => destinations(address, call, byName))
      .some((target) => target !== partner && (partner !== undefined || created.has(target)))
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
  const moves = stack.moves.map((move) => {
    const isAppended = 'blocks' in (stack.fixes[move.fix ?? -1] ?? {})
    return isAppended ? { ...move, fix: appended < 0 ? undefined : appended } : move
  })
  const limit = `The blocks for this stack ${other === unplanned ? 'could' : 'would'} be wrong for ${code(other.name)}, which uses the same code, so ${appended < 0 ? 'none are offered' : 'they go into the root module'}.`
  return { ...stack, fixes, moves, limits: [...stack.limits, limit] }
}
