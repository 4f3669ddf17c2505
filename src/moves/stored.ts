// The objects in the state, and which of them a value points at.
import { groupBy, once, unique } from '../common/collections'
import { Evaluation } from '../hcl/evaluation'
import { Unknown, type Value } from '../hcl/values'
import { embeddedJson, type Json, type Path, stringsIn, valueAt } from '../plan/json'
import { type Change, destroys, isStored, type Plan, stepsAtBase } from '../plan/plan'
import { familyOf } from './attributes'

/** What other objects refer to an object by, where a reference does not say. */
const HANDLES = ['id', 'arn', 'name', 'self_link']
/** A shorter value is looked for only as a whole word, since it could be part of anything. */
const SHORTEST_PART = 6
/** A value that more objects have, such as an account's id, points at none of them. */
const MOST_OWNERS = 8

/** The strings in a value, also those inside JSON text. */
export function textsIn(value: Json | undefined): string[] {
  if (typeof value === 'number') return [String(value)]
  const texts: string[] = []
  for (const text of stringsIn(value)) stringsIn(embeddedJson(text) ?? text, texts)
  return texts
}

/** Finds known values inside texts, in time that does not grow with the number of values. */
export class ValueIndex {
  private readonly owners = new Map<string, Change[]>()
  private readonly lengthsByEnding = once(() => {
    const lengths = new Map<string, Set<number>>()
    for (const value of this.owners.keys()) {
      lengths.getOrInsert(value.slice(-SHORTEST_PART), new Set()).add(value.length)
    }
    return lengths
  })

  constructor(objects: Change[], valuesOf: (object: Change) => (Json | undefined)[]) {
    for (const object of objects) {
      for (const value of new Set(valuesOf(object))) {
        const isText = typeof value === 'number' || (typeof value === 'string' && value !== '')
        if (isText) this.owners.getOrInsert(String(value), []).push(object)
      }
    }
  }

  private valuesIn(text: string): string[] {
    if (this.owners.has(text)) return [text]
    const found: { start: number; value: string }[] = []
    const lengths = this.lengthsByEnding()
    for (let end = SHORTEST_PART; end <= text.length; end++) {
      for (const length of lengths.get(text.slice(end - SHORTEST_PART, end)) ?? []) {
        const [start, value] = [end - length, text.slice(end - length, end)]
        const runsOn = /^[a-z\d]{2}$/i.test(text.slice(end - 1, end + 1)) && length < 16
        if (start < 0 || runsOn || !this.owners.has(value)) continue
        // `role/app` is no find of its own inside `role/app-worker`.
        while ((found.at(-1)?.start ?? -1) >= start) found.pop()
        found.push({ start, value })
      }
    }
    const short = text.match(/\b\w{3,5}\b/g) ?? []
    return [...found.map(({ value }) => value), ...short]
  }

  /** The objects whose value stands somewhere in `value`, or with `isWhole` is one of its strings. */
  ownersOf(value: Json | undefined, isWhole = false): Change[] {
    if (this.owners.size === 0) return []
    const texts = typeof value === 'string' && this.owners.has(value) ? [value] : textsIn(value)
    const owners = (isWhole ? texts : texts.flatMap((text) => this.valuesIn(text))).map((one) =>
      this.owners.get(one),
    )
    return unique(owners.flatMap((some) => (some && some.length <= MOST_OWNERS ? some : [])))
  }
}

const handlesOf = (object: Change): (Json | undefined)[] =>
  HANDLES.map((name) => object.before?.[name])

export class Stored {
  private readonly byFamily = once(() =>
    groupBy(this.plan.changes.filter(isStored), (change) => familyOf(change.type)),
  )
  private readonly indexes = new Map<string, ValueIndex>()
  private readonly destroyed = once(() => {
    const objects = this.plan.changes.filter((change) => destroys(change) && !change.deposed)
    return new ValueIndex(objects, (object) =>
      handlesOf(object).filter((handle) => String(handle).length > 4),
    )
  })

  /** The base commit, evaluated as if nothing were known of any object, so that it gives references. */
  private readonly sources = once(() => {
    const { base, plan } = this
    const changes = plan.changes
      .filter(isStored)
      .map((change) => ({ ...change, after: {}, unknown: true }))
    const byAddress = new Map(changes.map((change) => [change.address, change]))
    return (
      base &&
      new Evaluation(base.configuration, base.modules, base.rootVariable, {
        ...plan,
        changes,
        byAddress,
      })
    )
  })

  constructor(
    private readonly plan: Plan,
    private readonly base?: Evaluation,
  ) {}

  private argumentAtBase(object: Change, name: string): Value | undefined {
    const steps = stepsAtBase(object)
    const module = this.plan.modules.of(steps.slice(0, -1))
    return this.sources()?.argument(module, steps.at(-1) ?? object, name)
  }

  /** What the base commit gives an argument, with a plain reference read from the state. */
  givenAtBase(object: Change, name: string): Value | Json | undefined {
    const value = this.argumentAtBase(object, name)
    const reference = value instanceof Unknown ? value.exact : undefined
    if (!reference) return value
    return valueAt(this.plan.byAddress.get(reference.change.address)?.before, reference.path)
  }

  /** The objects that an attribute referred to at the base commit. A digest does not show them. */
  referredToAtBase(object: Change, name: string): Change[] {
    const references = this.sources()?.waitsFor(this.argumentAtBase(object, name) ?? null) ?? []
    return unique(references.flatMap(({ change }) => this.plan.byAddress.get(change.address) ?? []))
  }

  /** Every object of a type, also those that stay. */
  ofType(type: string): Change[] {
    return this.byFamily().get(familyOf(type)) ?? []
  }

  /** The objects of a type whose attribute at `path` is found in `value`, or else whose id is. */
  heldIn(value: Json | undefined, type: string, path: Path): Change[] {
    const index = this.indexes.getOrInsertComputed(
      `${familyOf(type)} ${path.join('.')}`,
      () =>
        new ValueIndex(this.ofType(type), (object) =>
          path.length > 0 ? [valueAt(object.before, path)] : handlesOf(object),
        ),
    )
    const held = index.ownersOf(value)
    return held.length > 0 || path.length === 0 ? held : this.heldIn(value, type, [])
  }

  /** The destroyed objects, of any type, whose id, ARN or name a value holds. */
  destroyedIn(value: Json | undefined, isWhole = false): Change[] {
    return this.destroyed().ownersOf(value, isWhole)
  }
}
