// What a plan does that destroys nothing, and still deserves a word.
import { addTo, cached, isDefined } from '../common/collections'
import { code } from '../common/prose'
import { stepsAtBase } from '../moves/old-object'
import { formatSteps } from '../plan/address'
import { child, isObject, type Json, type Path } from '../plan/json'
import { meaningOf, sameMeaning } from '../plan/meaning'
import { blockAddress, type Change, destroys, isUnknown, stepsOf } from '../plan/plan'
import { knowledgeOf } from '../plan/resource-types'
import type { Remark, StackFacts } from '../rules/facts'
import { placeOf } from '../source/configuration'
import { backendOf } from '../source/module'
import { type Block, blockOf, literalOf, squeeze } from '../source/syntax'
import { backendIn, stateIn, workspaceOf } from '../stacks/state'
import type { Analysis } from './analysis'
import { hasEmptyState, placeAt } from './subject'

const PROTECTION =
  /^(?:(?:enable_)?(?:deletion|delete|termination)_protect(?:ion|ed)(?:_enabled)?|disable_api_termination|purge_protection_enabled)$/
const RECKLESSNESS = /^(?:force_destroy|force_delete|skip_final_snapshot|delete_contents_on_destroy)$/

const isOn = (value: Json | undefined): boolean => value === true || value === 'ACTIVE' || value === 'ENABLED'

type Switch = [name: string, before: Json | undefined, after: Json | undefined]

/** The switches of a resource, and those in a block such as `settings`. */
function switchesOf(before: Json | undefined, after: Json | undefined, isNested = false): Switch[] {
  const switches: Switch[] = []
  const values = isObject(before) ? before : {}
  for (const name in values) {
    const value = values[name]
    if (!Array.isArray(value)) {
      if (/protect|disable_api|force_|skip_final|on_destroy/.test(name)) switches.push([name, value, child(after, name)])
    } else if (!isNested && value.length === 1) switches.push(...switchesOf(value[0], child(child(after, name), 0), true))
  }
  return switches
}

function remark(analysis: Analysis, change: Change, about: string[], attribute?: string): Remark {
  return { address: change.address, type: change.type, about, place: placeAt(analysis, stepsOf(change), attribute) }
}

function remarksOn(analysis: Analysis, changes: Change[], aboutOf: (change: Change) => string[]): Remark[] {
  return changes.flatMap((change) => {
    const about = aboutOf(change)
    return about.length > 0 ? [remark(analysis, change, about, about[0])] : []
  })
}

/** Paths at which the plan goes back to what the state said before it was refreshed. */
function reverts(stored: Json | undefined, real: Json | undefined, planned: Json | undefined, path: Path): Path[] {
  if (sameMeaning(stored, real) || sameMeaning(real, planned)) return []
  if (path.length > 1 || ![stored, real, planned].some(isObject)) return sameMeaning(stored, planned) ? [path] : []
  const names = Object.keys(Object.assign({}, ...[stored, real].filter(isObject)))
  return names.flatMap((name) => reverts(child(stored, name), child(real, name), child(planned, name), [...path, name]))
}

function describeDrift(analysis: Analysis): Pick<StackFacts, 'vanished' | 'reverted'> {
  const { plan, head, concealer } = analysis
  const planned = (drift: Change): Change | undefined => plan.byAddress.get(drift.address)
  const vanished = plan.drift.filter((drift) => drift.action === 'delete' && planned(drift)?.action === 'create')
  const edited = plan.drift.filter((drift) => drift.action === 'update' && ['update', 'replace'].includes(planned(drift)?.action ?? ''))
  const ignoresChanges = (change: Change): boolean =>
    blockOf(head.configuration.block(stepsOf(change)), 'lifecycle')?.attributes.has('ignore_changes') ?? false
  return {
    vanished: vanished.map((drift) => ({ ...remark(analysis, drift, []), ignoresChanges: ignoresChanges(drift) })),
    reverted: remarksOn(analysis, edited, (drift) => {
      const change = planned(drift) ?? drift
      const paths = reverts(drift.before, drift.after, change.after, []).filter(
        ([name]) => name !== 'tags_all' && !isUnknown(change, String(name)),
      )
      return paths.map((path) => concealer.showPath(concealer.safePath(change, path)))
    }),
  }
}

function describeDeferredReads(analysis: Analysis): StackFacts['deferredReads'] {
  const { plan, head, causes } = analysis
  const reads = plan.changes.filter(
    (change) =>
      change.action === 'read' && change.reason !== 'read_because_config_unknown' && change.reason !== 'read_because_check_nested',
  )
  const affected = new Map<Change, string[]>()
  for (const change of reads.length > 0 ? plan.changes : []) {
    if (change.action === 'update' || change.action === 'replace')
      for (const cause of causes.ofAnyAttribute(change)) addTo(affected, cause, change.address)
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
        place: placeAt(analysis, holder, 'depends_on'),
        affected: addresses,
      },
    ]
  })
}

function describeProtection(analysis: Analysis, lost: Change[]): Pick<StackFacts, 'unprotected' | 'guarded' | 'nameClashes'> {
  const { plan, base, head } = analysis
  const preventsDestroy = (block: Block | undefined): boolean => literalOf(blockOf(block, 'lifecycle'), 'prevent_destroy') === true
  const lostGuard = new Map<string, boolean>()
  const losesGuard = (change: Change): boolean =>
    base !== undefined &&
    cached(lostGuard, blockAddress(change), () => {
      const now = head.configuration.block(stepsOf(change))
      const guard = blockOf(now, 'lifecycle')?.attributes.get('prevent_destroy')
      return preventsDestroy(base.configuration.block(stepsAtBase(change))) && now?.file !== undefined && (!guard || guard.text === 'false')
    })
  const switched = (change: Change): string[] => {
    const isLost = ([name, before, after]: Switch): boolean =>
      PROTECTION.test(name) ? isOn(before) && after !== undefined && !isOn(after) : RECKLESSNESS.test(name) && !isOn(before) && isOn(after)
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
    const isKept = (name: string): boolean => !isUnknown(change, name) && sameMeaning(change.before?.[name], change.after?.[name])
    const staysPut = ['region', 'project', 'location', 'zone', 'vpc_id', ...names].every(isKept)
    return staysPut ? names.filter((name) => meaningOf(change.before?.[name]) !== '') : []
  }
  const kept = plan.changes.filter((change) => change.managed && change.before && change.after)
  return {
    unprotected: remarksOn(analysis, kept, (change) => [...switched(change), ...(losesGuard(change) ? ['prevent_destroy'] : [])]),
    guarded: remarksOn(analysis, lost, guards),
    nameClashes: remarksOn(analysis, lost, keptName),
  }
}

function describeEmptyState(analysis: Analysis): StackFacts['emptyState'] {
  const { plan, base, stack, revisions, headSources, baseSources, concealer } = analysis
  if (!base || !baseSources || !headSources || !revisions.base || !hasEmptyState(plan)) return undefined
  const earlier = stack.before ?? stack
  const existed =
    baseSources.unit !== undefined || [...base.configuration.root.source.declared.values()].some((block) => block.type !== 'data')
  if (!existed) return undefined
  const [from, to] = [stateIn(revisions.base.tree, earlier, baseSources), stateIn(revisions.head, stack, headSources)]
  const backends = [baseSources, headSources].map(({ configuration }) => backendOf(configuration.root.source))
  const settings = [backendIn(revisions.base.tree, earlier, baseSources), backendIn(revisions.head, stack, headSources)].map((backend) =>
    JSON.stringify(backend),
  )
  const changed = [
    earlier.directory !== stack.directory ? `it moved here from ${code(earlier.directory)}` : undefined,
    workspaceOf(earlier) !== workspaceOf(stack) ? 'its workspace changed' : undefined,
  ].filter(isDefined)
  const isBackendEdited = settings[0] !== settings[1] || squeeze(backends[0]?.text) !== squeeze(backends[1]?.text)
  const isElsewhere = from && to ? from.key !== to.key : isBackendEdited || changed.length > 0
  return {
    addresses: plan.changes.filter((change) => change.action === 'create').map((change) => change.address),
    changed: !isElsewhere ? [] : changed.length > 0 ? changed : ['its backend changed'],
    from: from && concealer.showValues ? concealer.secrets.scrub(from.label) : undefined,
    place: placeOf(backends[1]),
  }
}

export function describeRemarks(analysis: Analysis, saved: Set<Change>): Partial<StackFacts> {
  const { plan, concealer } = analysis
  const lost = plan.changes.filter((change) => change.managed && destroys(change) && !saved.has(change))
  const having = (...actions: string[]): Change[] => plan.changes.filter((change) => actions.includes(change.action))
  return {
    ...describeDrift(analysis),
    ...describeProtection(analysis, lost),
    deferredReads: describeDeferredReads(analysis),
    emptyState: describeEmptyState(analysis),
    forgotten: having('forget', 'create-and-forget').map((change) => remark(analysis, change, [])),
    unknownActions: having('unknown').map((change) => remark(analysis, change, change.actions.map(String))),
    failedChecks: plan.failedChecks.map(({ address, problems }) => ({
      address,
      type: 'check',
      about: problems.map((problem) => concealer.secrets.scrub(problem)),
    })),
  }
}
