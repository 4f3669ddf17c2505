import type { StackFacts } from './stack'

/** What is known of the change as a whole. */
export interface ChangeFacts {
  commit?: string
  base?: string
  stacks: StackFacts[]
  /** Stacks that are not reviewed, with their state where it is known. */
  bystanders: { name: string; directory: string; key: string | undefined }[]
  removedStacks: { name: string; directory: string; isDeleted: boolean; declared: string[] }[]
  gate: { kind: 'policy' | 'stack' | 'workflow'; name: string; file: string }[]
  limits: string[]
}

/** A change of which nothing is known but these stacks' plans. */
export function changeOf(stacks: StackFacts[]): ChangeFacts {
  return { stacks, bystanders: [], removedStacks: [], gate: [], limits: [] }
}
