// The one way from a plan's values to anything that is shown.
import { once } from '../common/collections'
import { oneLine, shorten } from '../common/escapes'
import { formatPath, maskAt, type Path } from '../plan/json'
import type { ValueChange } from '../plan/plan'
import { Concealed, type Scope, type Source } from './concealed'
import { copiesWithin } from './copies'
import { hintOfName } from './names'
import { numbering } from './numbering'
import type { Secrets } from './secrets'

const LONGEST_IN_SENTENCE = 120
const LONGEST_STEP = 500

/** A value before and after a change. */
export interface Sides {
  before: Concealed
  after: Concealed
}

export class Concealer {
  private readonly numberOf = numbering()

  constructor(
    readonly secrets: Secrets,
    /** Whether values that are no secret may be read. In a public repository they may not. */
    readonly showValues: boolean,
  ) {}

  /** Both sides of a resource, or of the attribute at `path`. */
  sides(change: ValueChange, path: Path = []): Sides {
    const { before, after } = this.roots(change, { name: '', depth: 0 })
    const descend = (root: Concealed): Concealed => path.reduce((at, step) => at.child(step), root)
    return { before: descend(before), after: descend(after) }
  }

  /** One side of the attribute at `path`. */
  side(change: ValueChange, side: keyof Sides, path: Path): Concealed {
    return this.sides(change, path)[side]
  }

  /** Both sides of an output, whose name can say that it is a secret. */
  output(name: string, change: ValueChange): Sides {
    return this.roots(change, { name, depth: 1, hint: hintOfName(name) })
  }

  private roots(change: ValueChange, place: Pick<Source, 'name' | 'depth' | 'hint'>): Sides {
    const { before, after, unknown, beforeMask, afterMask } = change
    const masks = [beforeMask, afterMask]
    const copies = once(() => copiesWithin(change, this.secrets))
    const scope: Scope = {
      secrets: this.secrets,
      showValues: this.showValues,
      numberOf: this.numberOf,
      isCopy: (leaf) => copies()(leaf),
    }
    return {
      before: new Concealed({ value: before, masks, ...place }, scope),
      after: new Concealed({ value: after, masks, unknown, ...place }, scope),
    }
  }

  /** A value for a sentence, or undefined where values are not shown. */
  inSentence(value: Concealed): string | undefined {
    return this.showValues
      ? shorten(value.toString(LONGEST_IN_SENTENCE), LONGEST_IN_SENTENCE)
      : undefined
  }

  /** Map keys can be secrets, so a path ends at its first masked step. */
  safePath({ beforeMask, afterMask }: ValueChange, path: Path): Path {
    const isMasked = (steps: Path): boolean =>
      maskAt(beforeMask, steps) === true || maskAt(afterMask, steps) === true
    const masked = path.findIndex((_, at) => isMasked(path.slice(0, at + 1)))
    return masked < 0 ? path : path.slice(0, masked + 1)
  }

  /** A path as it is printed. Its first step is from the provider's schema, and the rest may be data. */
  showPath(path: Path): string {
    const show = (key: string): string => shorten(oneLine(this.secrets.scrub(key)), LONGEST_STEP)
    return formatPath(
      path.map((step, at) => (at > 0 && typeof step === 'string' ? show(step) : step)),
    )
  }
}
