// The index: which old objects are worth weighing against a new one.
import { sole, unique } from '../common/collections'
import { Unknown } from '../hcl/values'
import type { Change } from '../plan/plan'
import { type Attribute, familyOf, type Role } from './attributes'
import { oneText, textsByRole } from './identity'
import { Bucket, FEW, type Probe } from './lookup'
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

  constructor(private readonly pairing: Pairing) {}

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

  private addressHints(next: Change): Probe[] {
    const { before, after } = this.pairing
    const probes = (
      by: string,
      read: (placement: Placement) => string[],
      texts = read(after.of(next)),
    ): Probe[] => texts.map((text) => ({ by, text, textsOf: (old) => read(before.of(old)) }))
    const { groups } = after.of(next)
    const origins = groups.flatMap((group) => this.pairing.originsOf(group))
    const keysOf = ({ instances }: Placement): string[] =>
      instances.flatMap(({ key, texts }) => (texts.length > 0 ? texts : [String(key)]))
    return [
      ...probes('group', (placement) => placement.groups, [...origins, ...groups]),
      ...probes('key', keysOf),
      ...probes('word', (placement) => [...wordsIn(placement)]),
    ]
  }

  /**
   * The stored objects that a new one could continue, also those that stay or are paired already.
   * `crowd` holds the many that nothing tells apart.
   */
  of(next: Change): { found: Change[]; crowd: Change[] } {
    const bucket = this.bucketOf(next.type)
    if (bucket.objects.length <= FEW) return { found: bucket.objects, crowd: [] }
    const names = [...textsByRole(next, 'after', ['name'])].map((name) => valueProbe(...name))
    const byValue = bucket.find(names, () => this.valueHints(next))
    if (byValue.crowd.length === 0) return byValue
    const byAddress = bucket.find(names, () => this.addressHints(next))
    const byBoth = bucket.find(names, () => [...this.valueHints(next), ...this.addressHints(next)])
    return { found: unique([...byAddress.found, ...byBoth.found]), crowd: byBoth.crowd }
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
