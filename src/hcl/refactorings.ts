// `moved` and `removed` blocks.
import { groupBy, isDefined } from '../common/collections'
import { formatSteps, movesAllInstances, type Step, withLastKey } from '../plan/address'
import type { CalledModule, Configuration } from './configuration'
import { blocksOf, type ModuleSource } from './module'
import { type Block, blockOf, type Expression, literalOf } from './syntax'

export interface MovedBlock {
  from: Step[]
  to: Step[]
  block: Block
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
    for (let cut = depth + 1; module && index?.size && cut <= address.length; cut++) {
      const named = address.slice(depth, cut)
      const key = named.at(-1)?.key
      const forAllKeys =
        key === undefined
          ? []
          : (index.get(formatSteps(withLastKey(named, undefined))) ?? []).filter(movesAllInstances)
      for (const moved of [...(index.get(formatSteps(named)) ?? []), ...forAllKeys]) {
        const other = end === 'from' ? moved.to : moved.from
        const otherEnd = [
          ...address.slice(0, depth),
          ...(movesAllInstances(moved) ? withLastKey(other, key) : other),
          ...address.slice(cut),
        ]
        mentions.push({ ...moved, module, depth, otherEnd })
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
