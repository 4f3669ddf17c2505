// What planward knows of resource types. The knowledge itself is data, in resource-types.json.
import table from './resource-types.json'
import type { TypeKnowledge } from './resource-types-format'

export type { TypeKnowledge }

// TypeScript reads every string in a JSON file as `string`. A test checks the rows' shape.
const ROWS = table as unknown as Record<string, TypeKnowledge>

/** Rows such as `google_*_iam_member`, which hold for a whole family of types. */
const FAMILIES = Object.keys(ROWS)
  .filter((name) => name.includes('*'))
  .map((name) => ({ pattern: new RegExp(`^${name.replace('*', '.+')}$`), row: ROWS[name] }))

const known = new Map<string, TypeKnowledge | undefined>()

function rowOf(type: string): TypeKnowledge | undefined {
  return Object.hasOwn(ROWS, type) ? ROWS[type] : undefined
}

/** A type's own row, laid over that of the type which it is or is like, and over its family's. */
export function knowledgeOf(type: string): TypeKnowledge | undefined {
  return known.getOrInsertComputed(type, () => {
    const own = rowOf(type)
    const model = own?.is ?? own?.like
    const family = FAMILIES.find(({ pattern }) => pattern.test(type))?.row
    const inherited = model === undefined ? undefined : knowledgeOf(model)
    return (own ?? family) && { ...family, ...inherited, ...own }
  })
}

/** One name for all types that manage the same real object: `aws_alb` is `aws_lb`, `x_v1` is `x`. */
export function kindOf(type: string): string {
  return (rowOf(type)?.is ?? type).replace(/_v\d+(?:(?:alpha|beta)\d*)?(?=_|$)/, '')
}

export function sameKind(one: string, other: string): boolean {
  return one === other || kindOf(one) === kindOf(other)
}

/** What is gone for good when an object of this type is destroyed, where that is known. */
export function lostWith(type: string): string | undefined {
  return knowledgeOf(type)?.loses
}

export function holdsData(type: string): boolean {
  return lostWith(type) !== undefined
}

/** Whether it cannot simply be made again. Errs on the safe side for a type that the table lacks. */
export function mayHoldData(type: string): boolean {
  return knowledgeOf(type)?.holds !== 'nothing'
}

export function isThrowAway(type: string, action: string): boolean {
  const throwAway = knowledgeOf(type)?.throwAway
  return throwAway === 'always' || throwAway === action
}
