import { groupBy, sole } from '../../common/collections'
import { join } from '../../common/paths'
import type { CalledModule } from '../../hcl/configuration'
import { blocksOf } from '../../hcl/module'
import { type Block, collapse } from '../../moves/blocks'
import { type Correction, findCorrections } from '../../moves/corrections'
import type { Pair } from '../../moves/pairing'
import { formatSteps } from '../../plan/address'
import { placeAt, type PlannedStack } from '../planned-stack'
import type { BlockFact, FixFact } from '../types/moves'
import type { MoveAnalysis } from './analysis'

export interface PlannedFix {
  fact: FixFact
  /** The pairs behind each of its blocks. */
  pairs: Pair[][]
}

/** `moved.tf`, unless the module keeps its blocks in a file of its own under another name. */
function fileFor({ directory = '.', source }: CalledModule): string {
  const inUse = [...new Set(blocksOf(source, 'moved').map((block) => block.file))]
  const dedicated = inUse.filter(
    (file) =>
      file &&
      /\.(?:tf|tofu)$/.test(file) &&
      ![...source.declared.values()].some((block) => block.file === file),
  )
  // A `.tofu` file would hide the `.tf` file of the same name.
  return (
    source.files.find((file) => file === join(directory, 'moved.tofu')) ??
    sole(dedicated) ??
    join(directory, 'moved.tf')
  )
}

function describeBlock(planned: PlannedStack, { home, from, to, pairs }: Block): BlockFact {
  const outer = pairs[0]?.next.module.steps.slice(0, home.path.split('.').length >> 1) ?? []
  const deleted = pairs[0]?.evidence.find((evidence) => evidence.kind === 'deleted-block')
  const deletedBlock = deleted && 'place' in deleted ? deleted.place : undefined
  return {
    from: formatSteps(from),
    to: formatSteps(to),
    within: home.path,
    place: placeAt(planned, [...outer, ...to]),
    deletedBlock,
  }
}

function asEdit({ mention, end, address, pairs }: Correction): PlannedFix[] {
  const { file, attributes } = mention.block
  const attribute = attributes.get(end)
  // A saved plan can be older than the files, which then need nothing more.
  if (!file || !attribute || formatSteps(mention[end]) === address) return []
  const spell = (text: string): string =>
    file.endsWith('.json') ? JSON.stringify(text).slice(1, -1) : text
  return [
    {
      fact: { file, line: attribute.line, replace: spell(attribute.text), with: spell(address) },
      pairs: [pairs],
    },
  ]
}

export function planFixes(
  planned: PlannedStack,
  { match }: MoveAnalysis,
  pairs: Pair[],
  onlyRoot = false,
): PlannedFix[] {
  const corrections = findCorrections(pairs, match.pairing.input)
  const corrected = new Set(corrections.flatMap((correction) => correction.pairs))
  const rest = corrected.size > 0 ? pairs.filter((pair) => !corrected.has(pair)) : pairs
  const blocks = collapse(rest, planned.plan, planned.head, onlyRoot)
  const appended = [...groupBy(blocks, ({ home }) => home.directory).values()].map((group) => ({
    fact: {
      file: fileFor(group[0].home),
      blocks: group.map((block) => describeBlock(planned, block)),
    },
    pairs: group.map((block) => block.pairs),
  }))
  return [...corrections.flatMap(asEdit), ...appended]
}
