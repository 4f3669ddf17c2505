import table from './resource-types.json'

export interface TypeKnowledge {
  holds: 'data' | 'secret' | 'nothing'
  /** Whether losing it is routine: always, or only when it is replaced. */
  throwAway?: 'always' | 'replace'
  /** The attributes that together name one real object. */
  names?: string[]
  /** A second object with the same names cannot be created beside the first. */
  uniqueName?: boolean
}

const TYPES = new Map(Object.entries(table as Record<string, TypeKnowledge>))

export function knowledgeOf(type: string): TypeKnowledge | undefined {
  return TYPES.get(type)
}

export function holdsData(type: string): boolean {
  return TYPES.has(type) && mayHoldData(type)
}

/** Errs on the safe side for a type that is not in the table. */
export function mayHoldData(type: string): boolean {
  return TYPES.get(type)?.holds !== 'nothing'
}

export function isThrowAway(type: string, action: string): boolean {
  const throwAway = TYPES.get(type)?.throwAway
  return throwAway === 'always' || throwAway === action
}
