import type { StackFacts } from './stack'

/** A stack of the base commit that nothing plans any more. */
export interface RemovedStack {
  name: string
  directory: string
  /** Its folder is gone. Otherwise it only left the list, or lost its var-file. */
  isDeleted: boolean
  /** Its resources and module calls at the base commit. */
  declared: string[]
}

/** A changed file that needs a plan and got none. */
export interface UnreviewedFileFacts {
  path: string
  kind: 'code' | 'variables' | 'backend' | 'atmos'
  /** Stands for its content, so that an approval ends when the file is edited again. */
  digest: string
  /** The folders of the stacks that look as if they could use it. */
  suspects: string[]
}

/** What is known of the change as a whole. */
export interface ChangeFacts {
  commit?: string
  base?: string
  stacks: StackFacts[]
  /** Stacks that are not reviewed, with their state where it is known. */
  bystanders: { name: string; directory: string; key: string | undefined }[]
  removedStacks: RemovedStack[]
  /** Why there is no base, where a stack that the change deletes would go unnoticed for that. */
  unseenRemovals?: string
  /** Absent where there are none. */
  unreviewed?: { files: UnreviewedFileFacts[]; configurationFile: string }
  /** Edits to the review itself. */
  gate: { kind: 'policy' | 'stack' | 'workflow'; name: string; file: string }[]
  /** What was not checked, as sentences. */
  limits: string[]
}

/** A change of which nothing is known but these stacks' plans. */
export function changeOf(stacks: StackFacts[]): ChangeFacts {
  return { stacks, bystanders: [], removedStacks: [], gate: [], limits: [] }
}
