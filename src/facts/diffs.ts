import { oneLine } from '../common/escapes'
import { diffAttributes, diffOutput } from '../diff/diff'
import { embeddedJson, isEmpty, isObject, type Json, type JsonObject, sameJson } from '../plan/json'
import { type Action, type Change, destroys, isUnknown } from '../plan/plan'
import { holdsData } from '../plan/resource-types'
import type { Concealer } from '../secrets/conceal'
import type { Analysis } from './analysis'
import type { DiffFact, DiffFacts } from './types/diffs'

export interface DiffOptions {
  /** How many characters of diff the report can use. Making more would be wasted work. */
  budget: number
  hide: string[]
}

const TAGS = new Set(['tags', 'tags_all', 'labels', 'terraform_labels', 'effective_labels'])
const MOST_LINES = 200
const HEADINGS: Record<Action, [sign: string, fate: string]> = {
  delete: ['-', 'will be destroyed'],
  replace: ['-', 'must be replaced'],
  unknown: ['!', 'has an action that is not known'],
  'create-and-forget': ['+', 'will be created anew, and the old object forgotten'],
  forget: ['.', 'will leave the state, and live on'],
  update: ['~', 'will be updated in place'],
  create: ['+', 'will be created'],
  read: ['.', 'will be read during apply'],
  none: ['.', 'stays as it is'],
}
const ORDER = Object.keys(HEADINGS)

/** Stricter than `sameMeaning`: the order of a list can matter. */
function looksTheSame(before: Json | undefined, after: Json | undefined): boolean {
  if (before === after || (isEmpty(before) && isEmpty(after))) return true
  if (typeof before === 'string' && typeof after === 'string') {
    const document = embeddedJson(before)
    return document !== undefined && sameJson(document, embeddedJson(after))
  }
  if (Array.isArray(before) && Array.isArray(after))
    return (
      before.length === after.length && before.every((item, at) => looksTheSame(item, after[at]))
    )
  return (
    isObject(before) &&
    isObject(after) &&
    Object.keys({ ...before, ...after }).every((name) => looksTheSame(before[name], after[name]))
  )
}

function isCosmetic(change: Change, hide: string[]): boolean {
  if (change.action !== 'update' || change.previousAddress || change.importing) return false
  const matters = (name: string): boolean =>
    !TAGS.has(name) &&
    !hide.includes(name) &&
    (isUnknown(change, name) || !looksTheSame(change.before?.[name], change.after?.[name]))
  return !Object.keys({ ...change.before, ...change.after }).some(matters)
}

function diffOf(change: Change, concealer: Concealer, hide: string[]): DiffFact {
  const [sign, fate] = HEADINGS[change.action]
  const importId = change.importing?.id
  const notes = [
    change.deposed && 'deposed',
    change.previousAddress && `moved from ${change.previousAddress}`,
    change.importing &&
      (importId && concealer.showValues
        ? `imported from ${concealer.secrets.scrub(importId)}`
        : 'imported'),
  ].filter(Boolean)
  const side = (which: 'before' | 'after'): JsonObject => {
    const values = concealer.side(change, which)
    const isShown = ([name]: [string, unknown]): boolean =>
      !hide.includes(name) || change.replacePaths.some(([first]) => first === name)
    return isObject(values) ? Object.fromEntries(Object.entries(values).filter(isShown)) : {}
  }
  const body = ['none', 'forget', 'read'].includes(change.action)
    ? []
    : diffAttributes(side('before'), side('after'), change.replacePaths)
  const shown =
    body.length > MOST_LINES
      ? [...body.slice(0, MOST_LINES), `    # (${body.length - MOST_LINES} more lines)`]
      : body
  const heading = oneLine(
    `${sign === '.' ? '#' : sign} ${change.address}${notes.length > 0 ? ` (${notes.join(', ')})` : ''} ${fate}`,
  )
  return { address: change.address, action: change.action, lines: [heading, ...shown] }
}

export function describeDiffs(
  { planned: { plan, concealer } }: Analysis,
  { budget, hide }: DiffOptions,
): DiffFacts {
  const cosmetic = new Set(plan.changes.filter((change) => isCosmetic(change, hide)))
  const shown = plan.changes.filter(
    (change) =>
      !cosmetic.has(change) &&
      (change.action !== 'none' || change.previousAddress || change.importing),
  )
  const rank = (change: Change): number =>
    destroys(change) && holdsData(change.type) ? -1 : ORDER.indexOf(change.action)
  const outputs = [...plan.outputs].filter(([, output]) => output.action !== 'none')
  const diffs: DiffFact[] = []
  let used = 0
  const add = (diff: DiffFact): void => {
    diffs.push(diff)
    used += diff.lines.reduce((length, line) => length + line.length + 1, 0)
  }
  for (const change of budget > 0 ? shown.sort((a, b) => rank(a) - rank(b)) : []) {
    if (used >= budget) break
    add(diffOf(change, concealer, hide))
  }
  for (const [name, output] of outputs) {
    if (used >= budget) break
    add({
      address: `output.${name}`,
      action: 'output',
      lines: diffOutput(
        name,
        concealer.side(output, 'before', [], 1),
        concealer.side(output, 'after', [], 1),
      ).slice(0, MOST_LINES),
    })
  }
  for (const address of plan.invokedActions)
    add({ address, action: 'unknown', lines: [oneLine(`! ${address} will be invoked`)] })
  return {
    diffs,
    cosmetic: [...cosmetic].map((change) => change.address),
    undiffed: shown.length + outputs.length + plan.invokedActions.length - diffs.length,
  }
}
