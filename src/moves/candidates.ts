// The index: which old objects are worth weighing against a new one.
import { sole, unique } from '../common/collections'
import { Unknown } from '../hcl/values'
import type { Change } from '../plan/plan'
import { type Attribute, familyOf, type Role } from './attributes'
import { oneText, textsByRole } from './identity'
import { Bucket, FEW, type Found, type Probe } from './lookup'
import type { Pairing } from './pairing'
import { type Placement, wordsIn } from './placement'
import { wordsOf } from './spelling'
import { textsIn } from './stored'
import { oldTexts, oldValue, plannedValue, unknownNames } from './values'

/** The most telling first. */
const HINTS: Role[] = ['scope', 'locator', 'link', 'label', 'tag', 'setting']
const MOST_PARENTS = 8

function valueProbe(attribute: Attribute, text: string): Probe {
  return { by: attribute, text, textsOf: (old) => [oneText(oldTexts(old, attribute), attribute)] }
}

export class Candidates {
  private readonly buckets = new Map<string, Bucket>()
  private readonly named = new Map<Change, Bucket>()
  private readonly results = new Map<Change, Found>()

  constructor(
    private readonly pairing: Pairing,
    /** Whether an old object is free and equal to a new one in everything, so that none fits better. */
    private readonly isFlawless: (old: Change, next: Change) => boolean,
  ) {}

  private bucketOf(type: string): Bucket {
    const make = (): Bucket => new Bucket(this.pairing.stored.ofType(type))
    return this.buckets.getOrInsertComputed(familyOf(type), make)
  }

  /** An old object must have pointed at what the new one's parent was, and fit its templates. */
  private linkProbes(next: Change, name: string): Probe[] {
    const { stored, input } = this.pairing
    const value = plannedValue(input.head, next, name)
    const references = input.head.waitsFor(value).slice(0, MOST_PARENTS)
    const parents = references.flatMap(({ change, path }): Probe[] => {
      const text = this.pairing.originOf(change)?.address
      const textsOf = (old: Change): string[] =>
        stored.heldIn(oldValue(old, name), change.type, path).map(({ address }) => address)
      return text ? [{ by: `${name} ${change.type} ${path.join()}`, text, textsOf }] : []
    })
    const parts = value instanceof Unknown ? (value.parts ?? []) : []
    const words = parts.flatMap((part) => (typeof part === 'string' ? wordsOf(part) : []))
    const textsOf = (old: Change): string[] => textsIn(oldValue(old, name)).flatMap(wordsOf)
    return [...parents, ...words.map((text) => ({ by: `words of ${name}`, text, textsOf }))]
  }

  private valueHints(next: Change): Probe[] {
    const texts = [...textsByRole(next, 'after', HINTS)]
    texts.sort(([a], [b]) => HINTS.indexOf(a.role) - HINTS.indexOf(b.role))
    return [
      ...unknownNames(next).flatMap((name) => this.linkProbes(next, name)),
      ...texts.map(([attribute, text]) => valueProbe(attribute, text)),
    ]
  }

  private addressProbes(
    by: string,
    texts: string[],
    read: (placement: Placement) => string[],
  ): Probe[] {
    const textsOf = (old: Change): string[] => read(this.pairing.before.of(old))
    return texts.map((text) => ({ by, text, textsOf }))
  }

  private siblingHints(next: Change): Probe[] {
    const origins = this.pairing.after.of(next).groups.flatMap((one) => this.pairing.originsOf(one))
    return this.addressProbes('group', origins, ({ groups }) => groups)
  }

  private addressHints(next: Change): Probe[] {
    const own = this.pairing.after.of(next)
    const keysOf = ({ instances }: Placement): string[] =>
      instances.flatMap(({ key, texts }) => (texts.length > 0 ? texts : [String(key)]))
    return [
      ...this.addressProbes('group', own.groups, ({ groups }) => groups),
      ...this.addressProbes('key', keysOf(own), keysOf),
      ...this.addressProbes('word', [...wordsIn(own)], (placement) => [...wordsIn(placement)]),
    ]
  }

  /** The objects that have the new one's name, or all of its type if it has none. */
  private namesakes(next: Change): Bucket {
    const all = this.bucketOf(next.type)
    if (all.objects.length <= FEW) return all
    const names = [...textsByRole(next, 'after', ['name'])].map((name) => valueProbe(...name))
    return names.reduce((rest, probe) => rest.narrowed(probe), all)
  }

  /** Whether its name leaves too many, so that looking it up is worth putting off. */
  isCrowded(next: Change): boolean {
    return this.named.getOrInsertComputed(next, () => this.namesakes(next)).objects.length > FEW
  }

  private search(next: Change): Found {
    const bucket = this.named.getOrInsertComputed(next, () => this.namesakes(next))
    if (bucket.objects.length <= FEW) return { found: bucket.objects, crowd: [] }
    // In a module that moves whole, its siblings have shown where to look.
    const siblings = this.siblingHints(next)
    const led = bucket.find(siblings)
    if (led.found.some((old) => this.isFlawless(old, next))) return { found: led.found, crowd: [] }
    const values = this.valueHints(next)
    const address = [...siblings, ...this.addressHints(next)]
    const [byAddress, byBoth] = [bucket.find(address), bucket.find([...values, ...address])]
    return { found: unique([...byAddress.found, ...byBoth.found]), crowd: byBoth.crowd }
  }

  /** The stored objects that a new one could continue, also those that stay or are paired. */
  of(next: Change): Found {
    return this.results.getOrInsertComputed(next, () => this.search(next))
  }

  /** After a parent or a sibling was paired, there is more to look it up by. */
  forget(next: Change): void {
    this.results.delete(next)
  }

  /** Whether no other object of its type, not even one that stays, has these values. */
  singlesOut(old: Change, attributes: Attribute[]): boolean {
    let bucket = this.bucketOf(old.type)
    for (const attribute of attributes) {
      if (bucket.objects.length === 1) break
      bucket = bucket.narrowed(valueProbe(attribute, oneText(oldTexts(old, attribute), attribute)))
    }
    return attributes.length > 0 && sole(bucket.objects) === old
  }
}
