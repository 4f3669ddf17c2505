// What a finding destroys, as a table: each object, its real name, and what is lost with it.
import { groupBy, isDefined, unique } from '../common/collections'
import { code, strong, text } from '../common/prose'
import type { Loss } from '../facts/types/losses'
import { removedBlockText } from '../hcl/write'
import { parseAddress, withoutKeys } from '../plan/address'
import { holdsData } from '../plan/resource-types'
import { type Block, type Cell, fold, lazy, paragraph, present } from './blocks'
import type { FindingGroup } from './finding-groups'
import { namesText, sharedModule } from './names'

function lostWith(loss: Loss): string | undefined {
  return loss.lostWith ?? (holdsData(loss.type) ? 'its data' : undefined)
}

/** For each address, what its object is called in each of the group's stacks. */
function namesIn({ members }: FindingGroup): Map<string, string[]> {
  const names = new Map<string, string[]>()
  for (const stack of unique(members.map((member) => member.stack)))
    for (const { address, action, name } of stack.diffs)
      if ((action === 'delete' || action === 'replace') && name)
        names.getOrInsert(address, []).push(name)
  return names
}

/** The real names of the objects that a finding replaces, without those that only follow. */
export function replacedNames(group: FindingGroup): Block | undefined {
  const { rule, losses = [] } = group.finding
  if (rule !== 'unexpected-replace') return undefined
  const all = namesIn(group)
  const names = unique(
    losses.flatMap(({ address, parent }) => (parent ? [] : (all.get(address) ?? []))),
  )
  if (names.length === 0) return undefined
  return paragraph(
    text`${names.length > 1 ? 'Their real names are' : 'Its real name is'} ${namesText(names)}.`,
  )
}

export function destroyedTable(group: FindingGroup): Block {
  const { losses = [] } = group.finding
  const types = new Map(losses.map(({ address, type }) => [address, type]))
  // `aws_s3_bucket_versioning` is a setting of its `aws_s3_bucket`, and needs no row.
  const ownerOf = (loss: Loss): string | undefined => {
    const type = types.get(loss.parent ?? '')
    return type && loss.type.startsWith(`${type}_`) && !lostWith(loss) ? loss.parent : undefined
  }
  const parts = groupBy(losses, ownerOf)
  const objects = losses
    .filter((loss) => !ownerOf(loss) || parts.has(loss.address))
    .sort((a, b) => Number(!lostWith(a)) - Number(!lostWith(b)))
  const names = namesIn(group)
  const module = sharedModule(objects.map(({ address }) => address))
  const hasNames = objects.some(({ address }) => names.has(address))
  const losesData = objects.some(lostWith)

  const cellsOf = (loss: Loss): Cell[] => {
    const [lost, own] = [lostWith(loss), parts.get(loss.address)?.length]
    const address = code(loss.address.slice(module.length))
    const settings = own === 1 ? 'setting' : `${own} settings`
    return present(
      [[text`${lost ? strong(address) : address}${own && ` and its ${settings}`}`]],
      hasNames && [[namesText(names.get(loss.address) ?? [])]],
      losesData && [present(lost !== undefined && strong(lost))],
    )
  }
  const titles = present(
    text`destroyed${module !== '' && text` in ${code(module.slice(0, -1))}`}`,
    hasNames && text`name`,
    losesData && text`lost with it`,
  )
  return {
    kind: 'table',
    columns: titles.map((title) => ({ title })),
    rows: lazy(objects, cellsOf),
  }
}

/** The `removed` blocks that would keep the objects of deleted blocks alive. */
export function keepingFold({ finding: { losses = [] } }: FindingGroup): Block {
  const subjects = losses.map(({ removal }) => removal?.subject).filter(isDefined)
  const blocks = unique(subjects.map((subject) => withoutKeys(parseAddress(subject))))
  const them = losses.length === 1 ? 'it' : 'them'
  return fold(
    `Keep ${them}, and only stop managing ${them}`,
    paragraph(text`Add this to the root module:`),
    { kind: 'code', language: 'hcl', text: blocks.map(removedBlockText).join('\n') },
  )
}
