// Replacements that are only the echo of something else.
import { sole, unique } from '../common/collections'
import { evaluateArgument } from '../hcl/evaluate'
import type { Block } from '../hcl/syntax'
import { FAILED, member, type Value } from '../hcl/values'
import { type Json, marksAnything, maskAt, type Path, valueAt } from '../plan/json'
import { type Change, destroys, type Plan } from '../plan/plan'
import { agree, predict } from './agreement'
import { HANDLES, leavesOf, type Pairing } from './pairing'

function wantedAt(change: Change, path: Path, pairing: Pairing): Value {
  const whole = pairing.wants.attribute(change, String(path[0]))
  return path
    .slice(1)
    .reduce(
      (value, step) =>
        typeof step === 'number' || member(value, step) === FAILED ? value : member(value, step),
      whole,
    )
}

/** Finds what an unknown value waits for. Without sources to follow, the old value still shows whose id it held. */
export class Causes {
  private byHandle: Map<string, Change[]> | undefined

  constructor(
    private readonly plan: Plan,
    private readonly pairing: Pairing,
  ) {}

  /** The destroyed objects whose id, ARN or name a value holds. */
  destroyedIn(change: Change, value: Json | undefined): Change[] {
    if (!this.byHandle) {
      this.byHandle = new Map()
      for (const other of this.plan.changes) {
        if (!destroys(other) || other.deposed) continue
        const handles = unique(HANDLES.map(([name = '']) => other.before?.[name]))
        for (const handle of handles) {
          const holders =
            typeof handle === 'string' && handle.length > 4
              ? (this.byHandle.get(handle) ?? [])
              : undefined
          if (holders && holders.length < 16) this.byHandle.set(String(handle), [...holders, other])
        }
      }
    }
    const holders = new Set<Change>()
    for (const leaf of leavesOf(value))
      for (const other of this.byHandle.get(leaf) ?? []) if (other !== change) holders.add(other)
    return [...holders]
  }

  /** The planned objects and deferred reads that make the value at `path` unknown. */
  of(change: Change, path: Path): Change[] {
    if (!marksAnything(maskAt(change.unknown, path))) return []
    const waitedFor = this.behind(wantedAt(change, path, this.pairing))
    if (waitedFor.length > 0) return waitedFor
    // Companions such as a bucket's settings share its id. The one that owns it has an ARN, or is alone.
    const held = this.destroyedIn(change, valueAt(change.before, path))
    const owner = sole(held) ?? sole(held.filter((other) => other.before?.arn))
    return owner ? [owner] : []
  }

  private behind(value: Value): Change[] {
    return unique(this.pairing.wants.head.waitsFor(value).map((reference) => reference.change))
  }

  ofAnyAttribute(change: Change): Change[] {
    return this.behind(this.pairing.wants.of(change).map(({ value }) => value))
  }

  /** What `replace_triggered_by` names. */
  triggersOf(change: Change, lifecycle: Block): Change[] {
    const scope = this.pairing.wants.head.scope(change.module)
    const block = scope?.module.source.declared.get(change.block)
    return this.behind(
      (scope &&
        block &&
        evaluateArgument(lifecycle, 'replace_triggered_by', scope.at(block, change.key))) ??
        null,
    )
  }
}

/** The replacements that the moves would cure, each with a moved object that it hangs on. */
export function predictCures(plan: Plan, pairing: Pairing, causes: Causes): Map<Change, Change> {
  const replaced =
    pairing.byNew.size === 0 ? [] : plan.changes.filter((change) => change.action === 'replace')
  if (replaced.length === 0) return new Map()
  const movedAs = new Map(
    [...pairing.byNew.values()].flatMap(({ old, next }) =>
      [old, next].map((change) => [change, old] as const),
    ),
  )
  const cures = new Map<Change, Change | undefined>()
  const curedBy = (change: Change): Change | undefined => {
    if (movedAs.has(change) || cures.has(change)) return movedAs.get(change) ?? cures.get(change)
    cures.set(change, undefined)
    // An update is on the way only as far as it passes an unknown value on, like `terraform_data`.
    const paths = change.action === 'replace' ? change.replacePaths : []
    const upstream =
      change.action === 'update'
        ? [causes.ofAnyAttribute(change)]
        : paths.map((path) => causes.of(change, path))
    const sources = upstream.map((changes) => changes.filter((other) => other.managed).map(curedBy))
    const staysTheSame = (path: Path): boolean => {
      const name = String(path[0])
      return (
        agree(
          change.before?.[name],
          predict(pairing.wants.attribute(change, name), pairing),
          name,
          pairing,
        ) !== 'differs'
      )
    }
    const isCured =
      sources.every((found) => found.length > 0 && found.every(Boolean)) &&
      paths.every(staysTheSame)
    const isForcedByValues =
      change.reason === undefined || change.reason === 'replace_because_cannot_update'
    cures.set(change, isCured && isForcedByValues ? sources[0]?.[0] : undefined)
    return cures.get(change)
  }
  return new Map(
    replaced.flatMap((change) =>
      curedBy(change) ? [[change, curedBy(change) ?? change] as const] : [],
    ),
  )
}
