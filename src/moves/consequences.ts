// What an unknown value waits for, and so which replacements the moves would cure.
import { sole, unique } from '../common/collections'
import { evaluateArgument } from '../hcl/evaluate'
import type { Evaluation } from '../hcl/evaluation'
import type { Block } from '../hcl/syntax'
import { FAILED, member, type Value } from '../hcl/values'
import { type Json, marksAnything, maskAt, type Path, valueAt } from '../plan/json'
import type { Change, Plan } from '../plan/plan'
import type { Match } from './match'
import { Stored } from './stored'
import { plannedValue, unknownNames } from './values'

/** Finds what an unknown value waits for. Without sources, the old value still shows whose id it held. */
export class Causes {
  private readonly stored: Stored

  constructor(
    plan: Plan,
    private readonly head: Evaluation,
  ) {
    this.stored = new Stored(plan)
  }

  /** The destroyed objects whose id, ARN or name a value holds. */
  destroyedIn(change: Change, value: Json | undefined): Change[] {
    return this.stored.destroyedIn(value, true).filter((other) => other !== change)
  }

  /** The planned objects and deferred reads that make the value at `path` unknown. */
  of(change: Change, path: Path): Change[] {
    if (!marksAnything(maskAt(change.unknown, path))) return []
    // The items of a set have no fixed place, so an index leads to all of them.
    const into = (value: Value, step: string | number): Value =>
      typeof step === 'number' || member(value, step) === FAILED ? value : member(value, step)
    const whole = plannedValue(this.head, change, String(path[0]))
    const waitedFor = this.behind(path.slice(1).reduce(into, whole))
    if (waitedFor.length > 0) return waitedFor
    // A bucket's settings share its id. The one that owns it has an ARN, or is alone.
    const held = this.destroyedIn(change, valueAt(change.before, path))
    const owner = sole(held) ?? sole(held.filter((other) => other.before?.arn))
    return owner ? [owner] : []
  }

  private behind(value: Value): Change[] {
    return unique(this.head.waitsFor(value).map((reference) => reference.change))
  }

  ofAnyAttribute(change: Change): Change[] {
    return this.behind(unknownNames(change).map((name) => plannedValue(this.head, change, name)))
  }

  /** What `replace_triggered_by` names. */
  triggersOf(change: Change, lifecycle: Block): Change[] {
    const scope = this.head.scope(change.module)
    const block = scope?.module.source.declared.get(change.block)
    if (!scope || !block) return []
    const names = scope.at(block, change.key)
    return this.behind(evaluateArgument(lifecycle, 'replace_triggered_by', names) ?? null)
  }
}

/** The replacements that the moves would cure, each with a moved object that it hangs on. */
export function predictCures(match: Match, causes: Causes): Map<Change, Change> {
  const replaced = match.input.plan.changes.filter((change) => change.action === 'replace')
  if (replaced.length === 0 || match.pairs.length === 0) return new Map()
  const movedAs = new Map<Change, Change>()
  for (const { old, next } of match.pairs) movedAs.set(old, old).set(next, old)
  const cures = new Map<Change, Change | undefined>()

  /** Whether the attributes that force the replacement would get the values that they have. */
  function getsTheSame(change: Change, paths: Path[]): boolean {
    const forcing = new Set(paths.map((path) => String(path[0])))
    const { differences, links } = match.fit(change, change)
    const isKept = ({ held, targets }: (typeof links)[number]): boolean =>
      targets.length === 0 || targets.some((target) => held.includes(movedAs.get(target) ?? target))
    return (
      differences.every(
        ({ attribute, how }) => how === 'dropped' || !forcing.has(attribute.name),
      ) && links.filter(({ attribute }) => forcing.has(attribute.name)).every(isKept)
    )
  }

  function curedBy(change: Change): Change | undefined {
    if (movedAs.has(change) || cures.has(change)) return movedAs.get(change) ?? cures.get(change)
    cures.set(change, undefined)
    if (change.reason !== undefined && change.reason !== 'replace_because_cannot_update')
      return undefined
    // An update is on the way only as far as it passes an unknown value on, like `terraform_data`.
    const paths = change.action === 'replace' ? change.replacePaths : []
    const upstream =
      change.action === 'update'
        ? [causes.ofAnyAttribute(change)]
        : paths.map((path) => causes.of(change, path))
    const sources = upstream.map((changes) => changes.filter((other) => other.managed).map(curedBy))
    const isCured = sources.every((found) => found.length > 0 && found.every(Boolean))
    if (isCured && getsTheSame(change, paths)) cures.set(change, sources[0]?.[0])
    return cures.get(change)
  }

  const found = new Map<Change, Change>()
  for (const change of replaced) {
    const cure = curedBy(change)
    if (cure) found.set(change, cure)
  }
  return found
}
