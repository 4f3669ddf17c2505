// Turns a report into the one document that every output is made from.
import { sole } from '../common/collections'
import { code, count, text, type Text } from '../common/prose'
import { allFindings, isSkipped, type Report, totalCounts } from '../policy/report'
import { approvalForAll, approvalsOneByOne } from './approval'
import { type Block, fold, lazy, paragraph, present } from './blocks'
import { changeBlocks, type Changes, changesOf, comparison } from './changes'
import { type FindingGroup, findingGroups, isRoutine } from './finding-groups'
import { findingSection, type SectionOptions, stacksOf } from './findings'
import { caveats, verdictWords } from './headline'
import { alerts, explanations, notes } from './notes'
import { applyOrder, countBlocks, failureSections } from './stacks'

/** A review in parts, since a comment is read from the top and a terminal from the bottom. */
export interface Document {
  icon: string
  heading: Text
  /** How many resources each stack adds, changes and destroys. */
  counts: Block[]
  /** What stands in the way of the merge, and the ways past it. */
  blockers: Block[]
  /** One row for each change. */
  changes: Block[]
  /** Findings that do not block. */
  remarks: Block[]
  notes: Block[]
}

function iconOf(report: Report): string {
  if (report.verdict !== 'pass') return '❌'
  const hasCaveat =
    allFindings(report).some((finding) => finding.severity !== 'notice') ||
    report.stacks.some(isSkipped) ||
    Boolean(report.guard?.differences.length)
  return hasCaveat ? '⚠️' : '✅'
}

/** Where nothing is lost, a reviewer's first question is whether the environments differ. */
function comparingHeading(report: Report, changes: Changes): Text | undefined {
  const { destroy, replace } = totalCounts(report)
  const isPlain = allFindings(report).every(
    ({ harmed, approvedBy }) => !harmed && !approvedBy.length,
  )
  const isRoutineChange = report.verdict === 'pass' && destroy + replace === 0 && isPlain
  return isRoutineChange && !report.isScheduled ? comparison(changes) : undefined
}

/** Where one deleted file is all that blocks, its sentence is the heading. */
function deletionHeading(
  { verdict, isScheduled, guard }: Report,
  blocking: FindingGroup[],
): Text | undefined {
  const group = verdict === 'fail' && !isScheduled && !guard ? sole(blocking) : undefined
  return group?.file && text`${group.finding.message} in ${stacksOf(group)}`
}

/** The counts of a lone stack that passes fit in the heading. `root` is no name worth telling. */
function loneStackHeading(report: Report): Text | undefined {
  const stack = sole(report.stacks.filter(({ isUnplanned }) => !isUnplanned))
  if (!stack || stack.error || report.verdict !== 'pass' || report.isScheduled) return undefined
  return text`${verdictWords(report)}${stack.name !== 'root' && text` in ${code(stack.name)}`}`
}

function sectionsOf(groups: FindingGroup[], options: SectionOptions): Block {
  const sections = lazy(groups, (group) => findingSection(group, options))
  return { kind: 'sections', noun: 'finding', sections }
}

/** The line that approves everything must be the first, so questions, which show their own, follow it. */
function blockingBlocks(blocking: FindingGroup[], options: SectionOptions): Block[] {
  const isQuestion = ({ finding }: FindingGroup): boolean => finding.question !== undefined
  return [
    sectionsOf(
      blocking.filter((group) => !isQuestion(group)),
      options,
    ),
    ...(options.offersApproval ? approvalForAll(blocking) : []),
    sectionsOf(blocking.filter(isQuestion), options),
    ...(options.offersApproval ? approvalsOneByOne(blocking) : []),
  ]
}

/** `offersApproval` says that findings can be approved by a comment where the document is shown. */
export function documentOf(report: Report, offersApproval: boolean): Document {
  const groups = findingGroups(report)
  const blocking = groups.filter(({ finding }) => finding.blocks)
  const passing = groups.filter(({ finding }) => !finding.blocks && !isRoutine(finding))
  const routine = groups.filter(({ finding }) => !finding.blocks && isRoutine(finding))
  const changes = changesOf(report.stacks)
  const order = applyOrder(report)

  const deletion = deletionHeading(report, blocking)
  const loneStack = loneStackHeading(report)
  const compared = comparingHeading(report, changes)
  const heading = deletion ?? loneStack ?? compared ?? verdictWords(report)
  return {
    icon: iconOf(report),
    heading: text`${heading}${caveats(report)}`,
    counts: loneStack ? [] : countBlocks(report, compared !== undefined),
    blockers: present(
      report.error !== undefined && paragraph({ sentence: report.error }),
      failureSections(report, offersApproval),
      ...blockingBlocks(blocking, { offersApproval, isHeading: deletion !== undefined }),
      report.guard &&
        blocking.length > 0 &&
        offersApproval &&
        paragraph(text`Then re-run the apply job.`),
      ...alerts(report),
      ...explanations(report),
    ),
    changes: present(
      ...changeBlocks(changes, report.verdict !== 'pass' || report.stacks.some(isSkipped)),
      order && paragraph(order),
    ),
    remarks: present(
      sectionsOf(passing, { offersApproval }),
      routine.length > 0 &&
        fold(count(routine.length, 'notice'), sectionsOf(routine, { offersApproval, level: 4 })),
    ),
    notes: notes(report),
  }
}
