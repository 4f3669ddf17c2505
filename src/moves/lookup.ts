// Finds the few old objects that a new one could be, without comparing it with all of them.
import type { Change } from '../plan/plan'

/** Up to this many objects are simply compared. */
export const FEW = 6
/** Objects whose maps all have different keys would otherwise cost one pass over them each. */
const MOST_SPLITS = 64

/** A way to tell objects apart, such as an attribute, with the text that is looked for. */
export interface Probe {
  by: object | string
  /** The texts under which an old object is filed. */
  textsOf(old: Change): string[]
  text: string
}

export interface Found {
  found: Change[]
  /** The many that nothing tells apart. */
  crowd: Change[]
}

/** Objects of one type that agree in everything asked so far. It splits when it is asked for more. */
export class Bucket {
  private splits?: Map<Probe['by'], Map<string, Bucket>>

  constructor(readonly objects: Change[]) {}

  /** Those that also pass this probe. */
  narrowed({ by, textsOf, text }: Probe): Bucket {
    this.splits ??= new Map()
    if (!this.splits.has(by) && this.splits.size >= MOST_SPLITS) return this
    const split = this.splits.getOrInsertComputed(by, () => {
      const buckets = new Map<string, Bucket>()
      for (const object of this.objects) {
        for (const one of textsOf(object)) {
          const bucket = buckets.get(one)
          if (!bucket) buckets.set(one, new Bucket([object]))
          else if (bucket.objects.at(-1) !== object) bucket.objects.push(object)
        }
      }
      return buckets
    })
    return split.get(text) ?? EMPTY
  }

  /** Each hint adds the few objects that it picks out, alone or together with the hints before it. */
  find(hints: Probe[]): Found {
    const found = new Set<Change>()
    let together: Bucket | undefined
    for (const probe of hints) {
      const [alone, both] = [this.narrowed(probe), (together ?? this).narrowed(probe)]
      for (const { objects } of [alone, both]) {
        if (objects.length <= FEW) for (const object of objects) found.add(object)
      }
      if (both.objects.length > FEW) together = both
    }
    return { found: [...found], crowd: (together ?? this).objects }
  }
}

const EMPTY = new Bucket([])
