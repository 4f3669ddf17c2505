import type { Evaluation } from '../hcl/evaluation'
import {
  FAILED,
  fromJson,
  isValueObject,
  member,
  referencesIn,
  Unknown,
  type Value,
} from '../hcl/values'
import { child, childMask, isObject, type Json, marksAnything } from '../plan/json'
import type { Change } from '../plan/plan'
import { type Facet, facetsOfType, innerLink } from './roles'

/** Stands for a value that the provider works out, and the configuration does not set. */
const COMPUTED = new Unknown()

/** One facet of a planned object, with the references that its unknown parts wait for. */
export interface Want {
  facet: Facet
  value: Value
  isPlain: boolean
}

function withUnknownParts(
  after: Json | undefined,
  mask: Json | undefined,
  unknown: Unknown,
): Value {
  if (mask === true) return unknown
  if (!marksAnything(mask)) return fromJson(after)
  const part = (step: string | number): Value =>
    withUnknownParts(child(after, step), childMask(mask, step), unknown)
  if (Array.isArray(after)) return after.map((_, index) => part(index))
  return Object.fromEntries(
    Object.keys({ ...(isObject(mask) ? mask : {}), ...(isObject(after) ? after : {}) }).map(
      (name) => [name, part(name)],
    ),
  )
}

/** What the head configuration asks of each planned object. */
export class Wants {
  private readonly byChange = new Map<Change, Want[]>()

  constructor(readonly head: Evaluation) {}

  attribute(change: Change, name: string): Value {
    const mask = child(change.unknown, name)
    if (!marksAnything(mask)) return fromJson(change.after?.[name])
    const written = this.head.argument(change.module, change, name)
    if (written === undefined) return withUnknownParts(change.after?.[name], mask, COMPUTED)
    const references = referencesIn(written)
    if (references.length > 0 && (mask === true || !(written instanceof Unknown))) return written
    return withUnknownParts(change.after?.[name], mask, new Unknown(references))
  }

  of(change: Change): Want[] {
    return (
      this.byChange.get(change) ??
      this.byChange.getOrInsertComputed(change, () => this.read(change))
    )
  }

  private read(change: Change): Want[] {
    const wants: Want[] = []
    const facetsOf = facetsOfType(change.type)
    const unknown = isObject(change.unknown) ? change.unknown : {}
    const add = (name: string, value: Value, isPlain: boolean): void => {
      for (const facet of facetsOf(name)) {
        const inner = facet.path.length === 1 ? value : facet.path.slice(1).reduce(member, value)
        if (inner !== FAILED) wants.push({ facet, value: inner, isPlain })
      }
      const block = Array.isArray(value) && value.length === 1 ? value[0] : undefined
      for (const key in isValueObject(block) ? block : undefined) {
        const [facet, inner] = [innerLink(name, key), member(block ?? null, key)]
        if (facet && inner) wants.push({ facet, value: inner, isPlain })
      }
    }
    for (const name in change.after)
      if (!marksAnything(unknown[name])) add(name, fromJson(change.after[name]), true)
    const block = this.head.scope(change.module)?.module.source.declared.get(change.block)
    for (const name in unknown) {
      const isComputed =
        unknown[name] === true && !block?.attributes.has(name) && !block?.blocks.length
      if (!isComputed && marksAnything(unknown[name]))
        add(name, this.attribute(change, name), false)
    }
    return wants
  }
}
