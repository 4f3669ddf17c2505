// The section of a finding: what happens, to which objects, and what to do.
import { unique } from '../common/collections'
import { capitalised, code, codeList, count, sentences, text, type Text } from '../common/prose'
import type { RuleName } from '../config/rules'
import type { Fix } from '../hcl/write'
import type { WaysOut } from '../rules/rule'
import { allowCommand, approversOf } from './approval'
import { type Block, bullets, fold, lazy, paragraph, present } from './blocks'
import { destroyedTable, keepingFold, replacedNames } from './destroyed'
import { type FindingGroup, iconOf } from './finding-groups'

export interface SectionOptions {
  /** Findings can be approved by a comment where this is shown. */
  offersApproval: boolean
  /** The document's own heading has said what happens. */
  isHeading?: boolean
  level?: 3 | 4
}

/** Rules whose list is just the objects that go, which a table tells better. */
const PLAIN_DESTROYS: RuleName[] = ['unexpected-destroy', 'declared-destroy', 'foreign-destroy']

export function stacksOf({ members }: FindingGroup): Text {
  return codeList(unique(members.map(({ stack }) => stack.name)), 3)
}

function objectsOf(group: FindingGroup): Block | undefined {
  const { rule, losses = [], details = [] } = group.finding
  const isPlain = losses.length > 0 && losses.every(({ action }) => action === 'delete')
  if (isPlain && PLAIN_DESTROYS.includes(rule)) return destroyedTable(group)
  if (details.length === 0) return undefined
  return { kind: 'list', items: lazy(details, ({ text, depth }) => ({ line: [text], depth })) }
}

function fixBlocks(fix: Fix | undefined): Block[] {
  if (!fix) return [paragraph(text`Write a \`moved\` block for it.`)]
  if (!('append' in fix)) {
    const place = { file: fix.file, line: fix.line }
    return [paragraph(text`Put ${code(fix.with)} for ${code(fix.replace)} in `, { place }, text`.`)]
  }
  return [
    paragraph(text`Add this to ${code(fix.file)}:`),
    { kind: 'code', language: 'hcl', text: fix.append },
  ]
}

/** Both answers to a question, so that neither looks like the one to give. */
function waysOut(group: FindingGroup, question: WaysOut, offersApproval: boolean): Block {
  const approval = offersApproval
    ? [paragraph(text`${capitalised(approversOf([group]))} can comment:`), allowCommand([group])]
    : [paragraph(text`Have the destroy approved on the pull request.`)]
  return {
    kind: 'choice',
    options: [
      {
        title: 'If it is the same object',
        blocks: [paragraph(question.ifSame), ...fixBlocks(question.fix)],
      },
      {
        title: 'If it is not',
        blocks: [paragraph(question.ifDifferent), ...(group.finding.blocks ? approval : [])],
      },
    ],
  }
}

function evidenceFold({ members }: FindingGroup): Block | undefined {
  const moves = members.flatMap(({ finding, stack }) =>
    (finding.moves ?? []).map((move) => ({ move, stack })),
  )
  if (moves.length === 0) return undefined
  const list = bullets(
    moves,
    ({ move: { from, to, status, evidence }, stack }) => [
      text`${members.length > 1 && text`${code(stack.name)}: `}${code(from)} → ${code(to)} (${status}): `,
      { sentence: evidence.join('; ') },
    ],
    true,
  )
  return fold(`${count(moves.length, 'move and its', 'moves and their')} evidence`, list)
}

function opening(group: FindingGroup, level: 3 | 4): Block[] {
  const { finding, file } = group
  const { rule, isGeneral, message, place } = finding
  const title = text`${level === 3 && `${iconOf(finding)} `}${!isGeneral && text`${stacksOf(group)}: `}`
  const link = place ? [text` See `, { place }, text`.`] : []
  return [
    { kind: 'heading', level, line: [title, { rule }] },
    paragraph(message, file && text`.`, ...link),
  ]
}

export function findingSection(group: FindingGroup, options: SectionOptions): Block[] {
  const { offersApproval, isHeading, level = 3 } = options
  const { rule, place, severity, snippets = [], advice, remarks, question } = group.finding
  // What is approved or allowed needs no advice.
  const isOpen = severity !== 'notice'
  const fixes = (isOpen ? snippets : []).flatMap(({ intro, hcl }): Block[] => [
    paragraph(intro),
    { kind: 'code', language: 'hcl', text: hcl },
  ])
  const closing = sentences(isOpen && advice, ...remarks)
  return present(
    ...(isHeading ? [] : opening(group, level)),
    isHeading && place && paragraph({ aside: [text`Rule: `, { rule }, text` · `, { place }] }),
    replacedNames(group),
    objectsOf(group),
    isOpen && question && waysOut(group, question, offersApproval),
    ...fixes,
    closing.spans.length > 0 && paragraph(closing),
    isOpen && group.file && keepingFold(group),
    evidenceFold(group),
  )
}
