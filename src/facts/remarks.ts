// What a plan does that destroys nothing, and still deserves a word.
import { type Block, blockOf, literalOf } from '../hcl/syntax'
import type { Causes } from '../moves/consequences'
import { stepsAtBase } from '../moves/old-object'
import { formatSteps } from '../plan/address'
import { child, isObject, type Json, type Path } from '../plan/json'
import { meaningOf, sameMeaning } from '../plan/meaning'
import { blockAddress, type Change, destroys, isUnknown, stepsOf } from '../plan/plan'
import { knowledgeOf } from '../plan/resource-types'
import type { Analysis } from './analysis'
import { savedByMoves } from './moves/analysis'
import { placeAt, type PlannedStack } from './planned-stack'
import type { Remark, RemarkFacts } from './types/remarks'

const PROTECTION =
  /^(?:(?:enable_)?(?:deletion|delete|termination)_protect(?:ion|ed)(?:_enabled)?|disable_api_termination|purge_protection_enabled)$/
const RECKLESSNESS =
  /^(?:force_destroy|force_delete|skip_final_snapshot|delete_contents_on_destroy)$/

const isOn = (value: Json | undefined): boolean =>
  value === true || value === 'ACTIVE' || value === 'ENABLED'

type Switch = [name: string, before: Json | undefined, after: Json | undefined]

/** The switches of a resource, and those in a block such as `settings`. */
function switchesOf(before: Json | undefined, after: Json | undefined, isNested = false): Switch[] {
  const switches: Switch[] = []
  const values = isObject(before) ? before : {}
  for (const name in values) {
    const value = values[name]
    if (!Array.isArray(value)) {
      if (/protect|disable_api|force_|skip_final|on_destroy/.test(name))
        switches.push([name, value, child(after, name)])
    } else if (!isNested && value.length === 1)
      switches.push(...switchesOf(value[0], child(child(after, name), 0), true))
  }
  return switches
}

function remark(
  planned: PlannedStack,
  change: Change,
  about: string[],
  attribute?: string,
): Remark {
  return {
    address: change.address,
    type: change.type,
    about,
    place: placeAt(planned, stepsOf(change), attribute),
  }
}

function remarksOn(
  planned: PlannedStack,
  changes: Change[],
  aboutOf: (change: Change) => string[],
): Remark[] {
  return changes.flatMap((change) => {
    const about = aboutOf(change)
    return about.length > 0 ? [remark(planned, change, about, about[0])] : []
  })
}

/** Paths at which the plan goes back to what the state said before it was refreshed. */
function reverts(
  stored: Json | undefined,
  real: Json | undefined,
  planned: Json | undefined,
  path: Path,
): Path[] {
  if (sameMeaning(stored, real) || sameMeaning(real, planned)) return []
  if (path.length > 1 || ![stored, real, planned].some(isObject))
    return sameMeaning(stored, planned) ? [path] : []
  const names = Object.keys(Object.assign({}, ...[stored, real].filter(isObject)))
  return names.flatMap((name) =>
    reverts(child(stored, name), child(real, name), child(planned, name), [...path, name]),
  )
}

function describeDrift(planned: PlannedStack): Pick<RemarkFacts, 'vanished' | 'reverted'> {
  const { plan, head, concealer } = planned
  const changeOf = (drift: Change): Change | undefined => plan.byAddress.get(drift.address)
  const vanished = plan.drift.filter(
    (drift) => drift.action === 'delete' && changeOf(drift)?.action === 'create',
  )
  const edited = plan.drift.filter(
    (drift) =>
      drift.action === 'update' && ['update', 'replace'].includes(changeOf(drift)?.action ?? ''),
  )
  const ignoresChanges = (change: Change): boolean =>
    blockOf(head.configuration.block(stepsOf(change)), 'lifecycle')?.attributes.has(
      'ignore_changes',
    ) ?? false
  return {
    vanished: vanished.map((drift) => ({
      ...remark(planned, drift, []),
      ignoresChanges: ignoresChanges(drift),
    })),
    reverted: remarksOn(planned, edited, (drift) => {
      const change = changeOf(drift) ?? drift
      const paths = reverts(drift.before, drift.after, change.after, []).filter(
        ([name]) => name !== 'tags_all' && !isUnknown(change, String(name)),
      )
      return paths.map((path) => concealer.showPath(concealer.safePath(change, path)))
    }),
  }
}

function describeDeferredReads(
  planned: PlannedStack,
  causes: Causes,
): RemarkFacts['deferredReads'] {
  const { plan, head } = planned
  const reads = plan.changes.filter(
    (change) =>
      change.action === 'read' &&
      change.reason !== 'read_because_config_unknown' &&
      change.reason !== 'read_because_check_nested',
  )
  const affected = new Map<Change, string[]>()
  for (const change of reads.length > 0 ? plan.changes : []) {
    if (change.action === 'update' || change.action === 'replace')
      for (const cause of causes.ofAnyAttribute(change))
        affected.getOrInsert(cause, []).push(change.address)
  }
  return reads.flatMap((read) => {
    const steps = stepsOf(read)
    const holder = steps
      .map((_, at) => steps.slice(0, steps.length - at))
      .find((part) => head.configuration.block(part)?.attributes.has('depends_on'))
    const addresses = affected.get(read)
    if (!holder || !addresses) return []
    return [
      {
        address: read.address,
        type: read.type,
        about: [formatSteps(holder)],
        place: placeAt(planned, holder, 'depends_on'),
        affected: addresses,
      },
    ]
  })
}

function describeProtection(
  planned: PlannedStack,
  lost: Change[],
): Pick<RemarkFacts, 'unprotected' | 'guarded' | 'nameClashes'> {
  const { plan, base, head } = planned
  const preventsDestroy = (block: Block | undefined): boolean =>
    literalOf(blockOf(block, 'lifecycle'), 'prevent_destroy') === true
  const lostGuard = new Map<string, boolean>()
  const losesGuard = (change: Change): boolean =>
    base !== undefined &&
    lostGuard.getOrInsertComputed(blockAddress(change), () => {
      const now = head.configuration.block(stepsOf(change))
      const guard = blockOf(now, 'lifecycle')?.attributes.get('prevent_destroy')
      return (
        preventsDestroy(base.configuration.block(stepsAtBase(change))) &&
        now?.file !== undefined &&
        (!guard || guard.text === 'false')
      )
    })
  const switched = (change: Change): string[] => {
    const isLost = ([name, before, after]: Switch): boolean =>
      PROTECTION.test(name)
        ? isOn(before) && after !== undefined && !isOn(after)
        : RECKLESSNESS.test(name) && !isOn(before) && isOn(after)
    return change.action === 'none'
      ? []
      : switchesOf(change.before, change.after)
          .filter(isLost)
          .map(([name]) => name)
  }
  const guards = ({ before }: Change): string[] =>
    switchesOf(before, undefined).flatMap(([name, value]) =>
      isOn(value) && PROTECTION.test(name) && !name.startsWith('purge') ? [name] : [],
    )
  const keptName = (change: Change): string[] => {
    const { names = [], uniqueName } = knowledgeOf(change.type) ?? {}
    if (!uniqueName || change.actions[0] !== 'create') return []
    const isKept = (name: string): boolean =>
      !isUnknown(change, name) && sameMeaning(change.before?.[name], change.after?.[name])
    const staysPut = ['region', 'project', 'location', 'zone', 'vpc_id', ...names].every(isKept)
    return staysPut ? names.filter((name) => meaningOf(change.before?.[name]) !== '') : []
  }
  const kept = plan.changes.filter((change) => change.managed && change.before && change.after)
  return {
    unprotected: remarksOn(planned, kept, (change) => [
      ...switched(change),
      ...(losesGuard(change) ? ['prevent_destroy'] : []),
    ]),
    guarded: remarksOn(planned, lost, guards),
    nameClashes: remarksOn(planned, lost, keptName),
  }
}

export function describeRemarks({ planned, moves }: Analysis): RemarkFacts {
  const saved = savedByMoves(moves)
  const { plan, concealer } = planned
  const lost = plan.changes.filter(
    (change) => change.managed && destroys(change) && !saved.has(change),
  )
  const having = (...actions: string[]): Change[] =>
    plan.changes.filter((change) => actions.includes(change.action))
  return {
    ...describeDrift(planned),
    ...describeProtection(planned, lost),
    deferredReads: describeDeferredReads(planned, moves.causes),
    forgotten: having('forget', 'create-and-forget').map((change) => remark(planned, change, [])),
    unknownActions: having('unknown').map((change) =>
      remark(planned, change, change.actions.map(String)),
    ),
    failedChecks: plan.failedChecks.map(({ address, problems }) => ({
      address,
      type: 'check',
      about: problems.map((problem) => concealer.secrets.scrub(problem)),
    })),
  }
}
