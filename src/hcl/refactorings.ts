// `moved` and `removed` blocks. This is the one place that knows what a `moved` block means.
import { groupBy, isDefined, unique } from '../common/collections'
import type { Tree } from '../git/tree'
import { formatSteps, type Step, withLastKey } from '../plan/address'
import type { CalledModule, Configuration } from './configuration'
import { blocksOf, type ModuleSource } from './module'
import { type Block, blockOf, type Expression, literalOf } from './syntax'

/** The two ends of a `moved` block, relative to the module that holds it. */
export interface Move {
  from: Step[]
  to: Step[]
}

export interface MovedBlock extends Move {
  block: Block
}

/** With no key at the end of either address, a block moves every instance and keeps their keys. */
export function movesAllInstances({ from, to }: Move): boolean {
  return from.at(-1)?.key === undefined && to.at(-1)?.key === undefined
}

/**
 * The end of a block that covers an address: `length` of its steps, after the `depth` steps that
 * lead to the block's module. The block holds for every instance and every caller of that module.
 */
export function endCovering(
  address: Step[],
  depth: number,
  length: number,
  allKeys: boolean,
): Step[] {
  const named = address.slice(depth, depth + length)
  return allKeys ? withLastKey(named, undefined) : named
}

/** Where a block takes an address, with whatever lies inside it. Undefined if it does not cover it. */
export function carry(address: Step[], depth: number, move: Move): Step[] | undefined {
  const [allKeys, end] = [movesAllInstances(move), depth + move.from.length]
  const covered = endCovering(address, depth, move.from.length, allKeys)
  if (formatSteps(covered) !== formatSteps(move.from)) return undefined
  const target = allKeys ? withLastKey(move.to, address[end - 1]?.key) : move.to
  return [...address.slice(0, depth), ...target, ...address.slice(end)]
}

/** A `moved` block that names an address, or a module that holds it. */
export interface Mention extends MovedBlock {
  module: CalledModule
  /** How many steps of the address lead to the block's module. */
  depth: number
  /** The full address at the block's other end. */
  otherEnd: Step[]
}

function traversal(expression: Expression | undefined): (string | number)[] | undefined {
  if (expression?.kind === 'name') return [expression.name]
  if (expression?.kind !== 'index' || expression.key.kind !== 'literal') return undefined
  const start = traversal(expression.of)
  const key = expression.key.value
  return start && (typeof key === 'string' || typeof key === 'number') ? [...start, key] : undefined
}

/** The syntax tree does not tell `a.b["c"]` from `a.b.c`, so the text decides where a key stands. */
function endpoint(block: Block, name: string): Step[] | undefined {
  const attribute = block.attributes.get(name)
  const parts = traversal(attribute?.expression)
  const isKey = (
    attribute?.text.match(/\[\s*(?:"(?:[^"\\]|\\.)*"|\d+)\s*\]|[^\s.[\]]+/g) ?? []
  ).map((token) => token.startsWith('['))
  if (!parts) return undefined
  const steps: Step[] = []
  for (let at = 0; at + 1 < parts.length; at += isKey[at + 2] ? 3 : 2) {
    steps.push({
      block: `${parts[at]}.${parts[at + 1]}`,
      key: isKey[at + 2] ? parts[at + 2] : undefined,
    })
  }
  return steps.length > 0 ? steps : undefined
}

const indexes = new WeakMap<ModuleSource, Record<'from' | 'to', Map<string, MovedBlock[]>>>()

function movedBlocksBy(module: ModuleSource, end: 'from' | 'to'): Map<string, MovedBlock[]> {
  let index = indexes.get(module)
  if (!index) {
    const read = (block: Block): MovedBlock | undefined => {
      const [from, to] = [endpoint(block, 'from'), endpoint(block, 'to')]
      return from && to && { from, to, block }
    }
    const blocks = blocksOf(module, 'moved').map(read).filter(isDefined)
    index = {
      from: groupBy(blocks, ({ from }) => formatSteps(from)),
      to: groupBy(blocks, ({ to }) => formatSteps(to)),
    }
    indexes.set(module, index)
  }
  return index[end]
}

export function hasMovedBlocks(configuration: Configuration): boolean {
  return configuration.modules().some((module) => movedBlocksBy(module.source, 'from').size > 0)
}

/** The `moved` blocks whose `from`, or whose `to`, covers an address. */
export function mentionsOf(
  configuration: Configuration,
  address: Step[],
  end: 'from' | 'to',
): Mention[] {
  const mentions: Mention[] = []
  for (let depth = 0; depth < address.length; depth++) {
    const module = configuration.module(address.slice(0, depth))
    const index = module && movedBlocksBy(module.source, end)
    if (!module || !index?.size) continue
    for (let length = 1; depth + length <= address.length; length++) {
      const ends = [false, true].map((allKeys) =>
        formatSteps(endCovering(address, depth, length, allKeys)),
      )
      for (const moved of unique(ends).flatMap((text) => index.get(text) ?? [])) {
        const move = end === 'from' ? moved : { from: moved.to, to: moved.from }
        const otherEnd = carry(address, depth, move)
        if (otherEnd) mentions.push({ ...moved, module, depth, otherEnd })
      }
    }
  }
  return mentions
}

/** The `removed` block that covers an address, how many of the address's steps it names, and whether it keeps the real object. */
export function removedBlockFor(
  configuration: Configuration,
  address: Step[],
): { block: Block; length: number; keeps: boolean } | undefined {
  for (let depth = 0; depth < address.length; depth++) {
    for (const block of blocksOf(
      configuration.module(address.slice(0, depth))?.source,
      'removed',
    )) {
      const from = endpoint(block, 'from')
      if (!from?.every((step, at) => step.block === address[depth + at]?.block)) continue
      return {
        block,
        length: depth + from.length,
        keeps: literalOf(blockOf(block, 'lifecycle'), 'destroy') === false,
      }
    }
  }
  return undefined
}

/** The comments above a block and inside it, where an author says why it is there. */
export function commentsAbout(configuration: Configuration | undefined, address: Step[]): string {
  const block = configuration?.block(address)
  const tree = configuration?.options.tree
  if (!block?.file || !tree) return ''
  const { file } = block
  const files = linesByTree.getOrInsertComputed(tree, () => new Map())
  const lines = files.getOrInsertComputed(file, () => tree.read(file)?.split('\n') ?? [])
  let start = block.line - 1
  while (/^\s*(?:#|\/\/|\/?\*)/.test(lines[start - 1] ?? '')) start--
  const inside = block.text.match(/(?:^|\s)(?:#|\/\/).*/g) ?? []
  return [...lines.slice(start, block.line - 1), ...inside].join('\n')
}

const linesByTree = new WeakMap<Tree, Map<string, string[]>>()
