// The table of the first screen: one row for each change, the riskiest first.
import { groupBy, isDefined, unique } from '../common/collections'
import { code, codeList, count, joined, strong, text, type Text } from '../common/prose'

import type { Finding, StackReport } from '../policy/report'
import { type Block, type Cell, fold, lazy, type Line, paragraph, present } from './blocks'
import { blockOf, type Member, type Row, rowsOf } from './change-rows'
import { changeWords, isSameEverywhere, type NameOf } from './change-words'
import { isUnseen } from './edit-words'
import { iconOf, isRoutine } from './finding-groups'
import { namesText, sharedModule, shortNames } from './names'

/** What the plans change, ready to be laid out. */
export interface Changes {
  rows: Row[]
  /** What the base commit plans too. */
  fromBase: Row[]
  /** The stacks that have any. */
  stacks: StackReport[]
  nameOf: NameOf
}

/** How many rows stay in sight. The others go in a fold. */
const FIRST_SCREEN = 15

/** The addresses that a finding's own section tells: what it destroys, and where that moves to. */
function toldBy(finding: Finding, { questions }: StackReport): string[] {
  const { moves = [], losses = [] } = finding
  const told = moves.map(({ to }) => to)
  for (const { address, action, parent, question = -1 } of losses) {
    if (action === 'delete' || parent || moves.length > 0) told.push(address)
    const likeliest = questions[question]?.candidates[0]
    if (finding.question && likeliest) told.push(likeliest)
  }
  return told
}

/** A destroy that has a section of its own is not told again, nor is the other end of its move. */
function membersOf(stack: StackReport): Member[] {
  const inSight = stack.findings.filter((one) => !isRoutine(one))
  const told = new Set(inSight.flatMap((finding) => toldBy(finding, stack)))
  const findings = new Map<string, Finding>()
  for (const finding of inSight) {
    for (const address of finding.addresses) findings.getOrInsert(address, finding)
  }
  const isTold = ({ address, action }: Member['diff']): boolean =>
    told.has(address) && ['create', 'delete', 'replace'].includes(action)
  return stack.diffs.flatMap((diff) => {
    if (isTold(diff)) return []
    const finding = findings.get(diff.address)
    if (diff.action !== 'replace' || !finding?.losses)
      return [{ stack, diff, edits: diff.edits, finding }]
    // The section of a replacement has said what forces it, which leaves its other edits.
    const edits = diff.edits.filter((edit) => !edit.forces)
    return edits.length > 0 ? [{ stack, diff, edits, finding }] : []
  })
}

export function changesOf(all: StackReport[]): Changes {
  const stacks = all.filter((stack) => stack.diffs.length > 0)
  const names = shortNames(stacks.map(({ name }) => name))
  const members = stacks.flatMap(membersOf)
  return {
    rows: rowsOf(members.filter(({ diff }) => !diff.isOnBase)),
    fromBase: rowsOf(members.filter(({ diff }) => diff.isOnBase)),
    stacks,
    nameOf: ({ name }) => names.get(name) ?? name,
  }
}

/** "3 changes, the same in `dev`, `staging` and `prod`", where the stacks are copies of each other. */
export function comparison({ rows, stacks, nameOf }: Changes): Text | undefined {
  const isEverywhere = (row: Row): boolean => row.stacks.length === stacks.length
  if (stacks.length < 2 || !rows.some(isEverywhere)) return undefined
  const where = stacks.length > 4 ? text`${stacks.length} stacks` : codeList(stacks.map(nameOf))
  const differing = rows.filter(
    (row) => !isEverywhere(row) || !isSameEverywhere(row, nameOf),
  ).length
  const changes = count(rows.length, 'change')
  const hasUnseen = rows.some(({ members }) => members.some(({ edits }) => edits.some(isUnseen)))
  if (differing > 0)
    return text`${changes} in ${where}, of which ${count(differing, 'differs', 'differ')}`
  // "The same" would let a reviewer skip the one stack whose hidden value goes elsewhere.
  if (hasUnseen) return text`${changes} in ${where}, whose values are hidden and may differ`
  return text`${changes}, the same in ${where}`
}

/** "60 resources", and how many each stack has where that differs. */
function amountCell({ members, stacks }: Row, nameOf: NameOf): Cell {
  const byStack = [...groupBy(members, ({ stack }) => stack)]
  const byAmount = [...groupBy(byStack, ([, own]) => own.length)]
  if (stacks.length > 1 && byAmount.length === 1)
    return [[text`${count(members.length / stacks.length, 'resource')} in each`]]
  const each = byAmount.slice(0, 4).map(
    ([amount, own]) =>
      text`${amount} in ${codeList(
        own.map(([stack]) => nameOf(stack)),
        3,
      )}`,
  )
  return present<Line>(
    [text`${count(members.length, 'resource')}`],
    byAmount.length > 1 && [{ aside: [joined([...each, byAmount.length > 4 && '…'], '; ')] }],
  )
}

function objectCell(row: Row, module: string, nameOf: NameOf): Cell {
  const { members, addresses } = row

  const own = addresses.map((address) => address.slice(module.length))
  const blocks = unique(own.map(blockOf))
  if (blocks.length > 1 || (row.isSweep && !isSameEverywhere(row, nameOf)))
    return amountCell(row, nameOf)
  const label = own.length > 1 ? text`${own.length} × ${codeList(blocks)}` : codeList(own)
  const names = members.map(({ diff }) => diff.name).filter(isDefined)
  const isNews = members.some(
    ({ diff: { address, name } }) =>
      name !== undefined && !address.endsWith(`.${name}`) && !address.endsWith(`["${name}"]`),
  )
  return present<Line>([label], isNews && [{ aside: [namesText(names)] }])
}

function changeCell(row: Row, nameOf: NameOf): Cell {
  const finding = row.members.find((member) => member.finding)?.finding
  const icon = finding && `${iconOf(finding)} `
  return changeWords(row, nameOf).map((words, at) => [at === 0 ? text`${icon}${words}` : words])
}

function stacksCell({ stacks }: Row, all: Changes, isCompared: boolean): Cell {
  if (stacks.length === all.stacks.length) return [[text`all ${stacks.length}`]]
  const names = codeList(stacks.map(all.nameOf), 3)
  return [[isCompared ? strong(text`only ${names}`) : names]]
}

/** The lines that cause a row. Each stack may have its own, in its var-file. */
function linesCell({ members }: Row): Cell {
  const places = members.flatMap(({ diff, edits }) => {
    const own = edits.map((edit) => edit.place).filter(isDefined)
    return own.length > 0 ? own : present(diff.place)
  })
  const byFile = [...groupBy(places, ({ file }) => file).values()]
  const shown = byFile
    .slice(0, byFile.length > 3 ? 2 : 3)
    .map(([place]) => [{ aside: [{ place }] }])
  const more = byFile.length - shown.length
  return present<Line>(...shown, more > 0 && [{ aside: [text`and ${count(more, 'more file')}`] }])
}

function tableOf(rows: Row[], all: Changes): Block {
  const module = rows.length > 1 ? sharedModule(rows.flatMap((row) => row.addresses)) : ''
  const isEverywhere = (row: Row): boolean => row.stacks.length === all.stacks.length
  const isCompared = all.rows.some(isEverywhere)
  const hasStacks = !rows.every(isEverywhere)
  const hasLines = rows.some(({ members }) => members.some(({ diff }) => diff.place))
  const titles = present(
    module === '' ? text`resource` : text`in ${code(module.slice(0, -1))}`,
    text`change`,
    hasStacks && text`stacks`,
    hasLines && text`line`,
  )
  const cellsOf = (row: Row): Cell[] =>
    present(
      objectCell(row, module, all.nameOf),
      changeCell(row, all.nameOf),
      hasStacks && stacksCell(row, all, isCompared),
      hasLines && linesCell(row),
    )
  return { kind: 'table', columns: titles.map((title) => ({ title })), rows: lazy(rows, cellsOf) }
}

/** `followsFindings` puts a heading above the table, which would else look like part of the last one. */
export function changeBlocks(changes: Changes, followsFindings: boolean): Block[] {
  const { rows, fromBase } = changes
  const inSight = rows.length > FIRST_SCREEN + 3 ? FIRST_SCREEN : rows.length
  const rest = rows.slice(inSight)
  return present<Block>(
    followsFindings && rows.length > 0 && { kind: 'heading', level: 3, line: [text`Changes`] },
    inSight > 0 && tableOf(rows.slice(0, inSight), changes),
    rest.length > 0 && fold(count(rest.length, 'more change'), tableOf(rest, changes)),
    fromBase.length > 0 &&
      fold(
        `${count(fromBase.length, 'change is', 'changes are')} not from this pull request`,
        paragraph(text`The base commit plans them too, and an apply of this plan includes them.`),
        tableOf(fromBase, changes),
      ),
  )
}
