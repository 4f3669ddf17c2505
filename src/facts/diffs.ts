// Describes every change of a plan: as edits for the first screen, and as lines for the diff.
import type { Diagnostic } from '../common/errors'
import { oneLine } from '../common/escapes'
import { compare } from '../diff/compare'
import type { MapDifference } from '../diff/difference'
import { editsOf } from '../diff/edits'
import { linesOf } from '../diff/lines'
import { compareResource } from '../diff/resource'
import type { Body } from '../hcl/syntax'
import { sameJson } from '../plan/json'
import { type Action, type Change, destroys, stepsOf, type ValueChange } from '../plan/plan'
import { holdsData } from '../plan/resource-types'
import type { Analysis } from './analysis'
import { changedLine } from './changed-line'
import { blocksNamed } from './changed-references'
import type { PlannedStack } from './planned-stack'
import { realNameOf } from './real-name'
import type { DiffFact, DiffFacts, EditFact } from './types/diffs'

export interface DiffOptions {
  /**
   * How many characters of diff the report can use, since making more would be wasted work.
   * With 0 no change is described at all.
   */
  budget: number
  /** Attributes that the policy leaves out. */
  hide: string[]
}

/** The riskiest first. */
const HEADINGS: Record<Action, [sign: string, fate: string]> = {
  delete: ['-', 'will be destroyed'],
  replace: ['-', 'must be replaced'],
  unknown: ['!', 'has an action that is not known'],
  'create-and-forget': ['+', 'will be created anew, and the old object forgotten'],
  forget: ['#', 'will leave the state, and live on'],
  update: ['~', 'will be updated in place'],
  create: ['+', 'will be created'],
  read: ['#', 'will be read during apply'],
  none: ['#', 'stays as it is'],
}
const ORDER = Object.keys(HEADINGS)
/** A row of the first screen shows only a few edits, so only so many need their line. */
const MOST_PLACES = 20

function headingOf(change: Change, { concealer }: PlannedStack): string {
  const [sign, fate] = HEADINGS[change.action]
  const id = concealer.showValues ? change.importing?.id : undefined
  const notes = [
    change.deposed && 'deposed',
    change.previousAddress && `moved from ${change.previousAddress}`,
    change.importing && (id ? `imported from ${concealer.secrets.scrub(id)}` : 'imported'),
  ].filter(Boolean)
  const remark = notes.length > 0 ? ` (${notes.join(', ')})` : ''
  return oneLine(`${sign} ${change.address}${remark} ${fate}`)
}

/** Whether a block sets an argument. One that is set to an expression sets all that is below it. */
function sets(body: Body | undefined, [name, ...rest]: string[]): boolean {
  if (!body || name === undefined) return body !== undefined
  const inner = blocksNamed(body, name).flatMap((block) =>
    block.type === 'dynamic' ? block.blocks : block,
  )
  return body.attributes.has(name) || inner.some((block) => sets(block, rest))
}

function attributesOf(change: Change, planned: PlannedStack, hide: string[]): MapDifference {
  // An object that is only moved, imported or let go keeps its attributes.
  if (change.action === 'none' || change.action === 'forget')
    return { kind: 'map', parts: [], unchanged: 0 }
  const isNewObject = change.after !== undefined && !['update', 'unknown'].includes(change.action)
  const block = isNewObject ? planned.head.configuration.block(stepsOf(change)) : undefined
  return compareResource(planned.concealer.sides(change), {
    isNewObject,
    forcing: change.replacePaths,
    hide,
    isWritten: (names) => sets(block, names),
  })
}

function isSameChange(one: ValueChange, other: ValueChange | undefined): boolean {
  return (
    one.action === other?.action &&
    sameJson(one.after, other.after) &&
    sameJson(one.unknown, other.unknown)
  )
}

function isOnBase(change: Change, { basePlan }: Analysis): boolean {
  const other = basePlan?.plan?.byAddress.get(change.address)
  return (
    isSameChange(change, other) &&
    change.previousAddress === other?.previousAddress &&
    !change.importing === !other?.importing
  )
}

function placed(edits: EditFact[], change: Change, planned: PlannedStack): EditFact[] {
  for (const edit of edits.slice(0, MOST_PLACES)) {
    const names = edit.path.match(/[\w-]+/g) ?? []
    edit.place = changedLine(planned, change, edit.attribute, { names, values: edit.added })
  }
  return edits
}

function describeChange(
  change: Change,
  analysis: Analysis,
  hide: string[],
  hasRoom: boolean,
): DiffFact {
  const { planned } = analysis
  const { address, action } = change
  const isEdited = change.before !== undefined && change.after !== undefined
  const attributes = hasRoom || isEdited ? attributesOf(change, planned, hide) : undefined
  const edits = attributes && change.after ? editsOf(attributes) : []
  const [first] = isEdited ? placed(edits, change, planned) : []
  return {
    address,
    action,
    name: realNameOf(change, planned.concealer),
    movedFrom: change.previousAddress,
    isImported: change.importing && true,
    isOnBase: isOnBase(change, analysis) || undefined,
    place: first?.place ?? (change.after && changedLine(planned, change)),
    edits,
    lines: attributes && hasRoom ? [headingOf(change, planned), ...linesOf(attributes)] : [],
  }
}

function describeOutput(name: string, output: ValueChange, analysis: Analysis): DiffFact {
  const { before, after } = analysis.planned.concealer.output(name, output)
  // An output that comes or goes is a change even if its value is null.
  const isNew = output.action === 'create' && ({ kind: 'added', value: after } as const)
  const isGone = output.action === 'delete' && ({ kind: 'removed', value: before } as const)
  const difference = isNew || isGone || compare(before, after, 'attribute')
  const parts = difference ? [{ step: 'value', name: 'value', difference }] : []
  const whole: MapDifference = { kind: 'map', parts, unchanged: 0 }
  const address = `output.${name}`
  const fates: Partial<Record<Action, string>> = {
    create: `+ ${address} is new`,
    delete: `- ${address} is removed`,
  }
  return {
    address,
    action: 'output',
    isOnBase: isSameChange(output, analysis.basePlan?.plan?.outputs.get(name)) || undefined,
    edits: editsOf(whole),
    lines: [oneLine(fates[output.action] ?? `~ ${address} changes`), ...linesOf(whole)],
  }
}

function describeWarnings({ settings, concealer }: PlannedStack): Diagnostic[] {
  const scrub = (text: string): string => concealer.secrets.scrubMessage(text, concealer.showValues)
  return (settings?.warnings ?? []).map(({ summary, detail, place }) => ({
    summary: scrub(summary),
    detail: scrub(detail),
    place,
  }))
}

function riskiestFirst(changes: Change[]): Change[] {
  const rank = (change: Change): number =>
    destroys(change) && holdsData(change.type) ? -1 : ORDER.indexOf(change.action)
  const ranked = changes.map((change) => ({ change, rank: rank(change) }))
  return ranked.sort((a, b) => a.rank - b.rank).map(({ change }) => change)
}

export function describeDiffs(analysis: Analysis, { budget, hide }: DiffOptions): DiffFacts {
  const { plan } = analysis.planned
  const warnings = describeWarnings(analysis.planned)
  if (budget === 0) return { diffs: [], warnings }

  const diffs: DiffFact[] = plan.invokedActions.map((address) => ({
    address,
    action: 'invoke',
    edits: [],
    lines: [oneLine(`! ${address} will be invoked`)],
  }))
  const changes = plan.changes.filter(
    (change) => change.action !== 'none' || change.previousAddress || change.importing,
  )
  let left = budget
  for (const change of riskiestFirst(changes)) {
    const diff = describeChange(change, analysis, hide, left > 0)
    for (const line of diff.lines) left -= line.length + 1
    diffs.push(diff)
  }
  for (const [name, output] of plan.outputs)
    if (output.action !== 'none') diffs.push(describeOutput(name, output, analysis))
  return { diffs, warnings }
}
