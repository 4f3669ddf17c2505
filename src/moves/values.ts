// Describing an object: its values as plain texts, each under its attribute.
import { load } from 'js-yaml'
import type { Evaluation } from '../hcl/evaluation'
import type { Block } from '../hcl/syntax'
import { fromJson, isValueObject, opened, referencesIn, Unknown, type Value } from '../hcl/values'
import {
  child,
  childMask,
  embeddedJson,
  isObject,
  type Json,
  type JsonObject,
  marksAnything,
} from '../plan/json'
import type { Change } from '../plan/plan'
import type { Attribute } from './attributes'

/** Stands for a value that the provider works out, and the configuration does not set. */
export const COMPUTED = new Unknown()

const LOOKS_LIKE_YAML = /^(?:---\n|#.*\n)*"?[\w.-]+"?:(?: .*)?\n/

/** The object or list that a string holds as JSON or YAML, if it does. */
export function documentIn(text: string): Json[] | JsonObject | undefined {
  if (!LOOKS_LIKE_YAML.test(text)) return embeddedJson(text)
  try {
    // An alias can make a short text stand for an endless value.
    const document = load(text, { maxAliases: 0 })
    return isObject(document) ? document : undefined
  } catch {
    return undefined
  }
}

/** An attribute of an object in the state, under the name that it has after a move. */
export function oldValue({ type, before }: Change, name: string): Json | undefined {
  return before?.[type === 'null_resource' && name === 'triggers_replace' ? 'triggers' : name]
}

/** What the plan knows of a value, with what the sources say in the places that it does not know. */
function merged(
  after: Json | undefined,
  mask: Json | undefined,
  written: Value | undefined,
): Value {
  if (!marksAnything(mask)) return fromJson(after)
  const source = written === undefined ? undefined : opened(written)
  const waits = source !== undefined && referencesIn(source).length > 0
  if (mask === true) {
    if (source === undefined || source === null) return COMPUTED
    return waits ? source : new Unknown()
  }
  // The plan may have the items of a longer list in another order than the sources.
  if (waits && Array.isArray(source) && source.length > 1) return source
  const partOf = (step: string | number): Value | undefined => {
    if (source instanceof Unknown) return new Unknown(source.references)
    const isBlock = typeof step === 'number' && isValueObject(source)
    return isBlock ? source : (child(source as Json, step) as Value | undefined)
  }
  const part = (step: string | number): Value =>
    merged(child(after, step), childMask(mask, step), partOf(step))
  if (Array.isArray(after)) return after.map((_, index) => part(index))
  const names = [mask, after].flatMap((side) => (isObject(side) ? Object.keys(side) : []))
  return Object.fromEntries(names.map((name) => [name, part(name)]))
}

/** Most unknown attributes are ids and the like, which no block sets. */
function maySet(block: Block | undefined, name: string): boolean {
  return block !== undefined && (block.attributes.has(name) || block.blocks.length > 0)
}

const plannedValues = new WeakMap<Change, Map<string, Value>>()

/** An attribute of a planned object. Its unknown parts say which objects they wait for. */
export function plannedValue(head: Evaluation, change: Change, name: string): Value {
  const [after, mask] = [change.after?.[name], child(change.unknown, name)]
  if (!marksAnything(mask)) return fromJson(after)
  if (mask === true && !maySet(head.block(change.module, change.block), name)) return COMPUTED
  return plannedValues
    .getOrInsertComputed(change, () => new Map())
    .getOrInsertComputed(name, () =>
      merged(after, mask, head.argument(change.module, change, name)),
    )
}

/** The attributes of a planned object that are not known in full. */
export function unknownNames({ unknown }: Change): string[] {
  return isObject(unknown)
    ? Object.keys(unknown).filter((name) => marksAnything(unknown[name]))
    : []
}

/** Those of `unknownNames` that the sources may say something about. */
export function writtenUnknownNames(head: Evaluation, change: Change): string[] {
  const block = head.block(change.module, change.block)
  return block ? unknownNames(change).filter((name) => maySet(block, name)) : []
}

/** The texts under each attribute. Lists lose their order, and empty values are left out. */
export class Leaves {
  readonly texts = new Map<Attribute, string[]>()
  private readonly unknown = new Set<Attribute>()

  constructor(value: Value | Json | undefined, attribute: Attribute) {
    this.add((value ?? null) as Value, attribute)
  }

  private add(whole: Value, attribute: Attribute): void {
    const value = typeof whole === 'string' ? (fromJson(documentIn(whole)) ?? whole) : opened(whole)
    if (value === null || value === '') return
    if (typeof value !== 'object') this.texts.getOrInsert(attribute, []).push(String(value))
    else if (Array.isArray(value)) for (const item of value) this.add(item, attribute)
    else if (!(value instanceof Unknown)) {
      for (const [key, item] of Object.entries(value)) this.add(item, attribute.child(key))
    } else if (value.encodes === undefined) this.unknown.add(attribute)
    else this.add(value.encodes, attribute)
  }

  /** Whether some of what belongs under an attribute is not known yet. */
  isOpen(attribute: Attribute | undefined): boolean {
    return attribute !== undefined && (this.unknown.has(attribute) || this.isOpen(attribute.parent))
  }
}

/** The texts that an object in the state has under one attribute. */
export function oldTexts(old: Change, attribute: Attribute): string[] {
  const value = oldValue(old, attribute.name)
  if (attribute.keys.length === 1 && typeof value !== 'object') {
    return value === undefined || value === '' ? [] : [String(value)]
  }
  let top = attribute
  while (top.parent?.parent) top = top.parent
  const byName = oldLeaves.getOrInsertComputed(old, () => new Map())
  return byName.getOrInsertComputed(top, () => new Leaves(value, top)).texts.get(attribute) ?? []
}

const oldLeaves = new WeakMap<Change, Map<Attribute, Leaves>>()
