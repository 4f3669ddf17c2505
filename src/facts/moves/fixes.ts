// Where the blocks for a set of moves go, and what they say.
import { groupBy, sole } from '../../common/collections'
import { join } from '../../common/paths'
import type { CalledModule } from '../../hcl/configuration'
import { blocksOf } from '../../hcl/module'
import { applyFix, submoduleAround, toFix } from '../../hcl/write'
import { type Block, collapse } from '../../moves/blocks'
import { type Correction, findCorrections } from '../../moves/corrections'
import type { Pair } from '../../moves/evidence'
import { formatSteps, parseAddress } from '../../plan/address'
import { placeAt, type PlannedStack } from '../planned-stack'
import type { BlockFact, FixFact } from '../types/moves'
import type { MoveAnalysis } from './analysis'

export interface PlannedFix {
  fact: FixFact
  /** The pairs behind each of its blocks. */
  pairs: Pair[][]
}

/** `moved.tf`, unless the module keeps its blocks in a file of its own under another name. */
export function fileFor({ directory = '.', source }: CalledModule): string {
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
  const outer = pairs[0]?.next.module.steps.slice(0, parseAddress(home.path).length) ?? []
  const deleted = pairs[0]?.clues.find(({ kind }) => kind === 'deleted-block')
  return {
    from: formatSteps(from),
    to: formatSteps(to),
    within: home.path,
    place: placeAt(planned, [...outer, ...to]),
    deletedBlock: deleted?.place,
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
  const corrections = findCorrections(pairs, match.input)
  const corrected = new Set(corrections.flatMap((correction) => correction.pairs))
  const rest = corrected.size > 0 ? pairs.filter((pair) => !corrected.has(pair)) : pairs
  const { plan, head, revisions } = planned
  // A block in a submodule would be part of another repository, and not of this change.
  const ours = new Map<string, boolean>()
  const mayHold = (directory: string): boolean =>
    !onlyRoot &&
    ours.getOrInsertComputed(directory, () => !submoduleAround(revisions.root, directory))
  const blocks = collapse(rest, { plan, head, mayHold })
  const appended = [...groupBy(blocks, ({ home }) => home.directory).values()].map((group) => ({
    fact: {
      file: fileFor(group[0].home),
      blocks: group.map((block) => describeBlock(planned, block)),
    },
    pairs: group.map((block) => block.pairs),
  }))
  return [...corrections.flatMap(asEdit), ...appended]
}

/** The files that the fixes touch, as they would then read. */
export function overlayOf(fixes: PlannedFix[], { revisions }: PlannedStack): Map<string, string> {
  const files = new Map<string, string>()
  for (const { fact } of fixes) {
    const text = files.get(fact.file) ?? revisions.head.read(fact.file) ?? ''
    files.set(fact.file, applyFix(text, toFix(fact)))
  }
  return files
}
