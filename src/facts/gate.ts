// Edits to the review itself: its policy, its stacks and its workflow.
import type { BothSettings } from '../config/read'
import { changedFiles, type Revisions } from '../git/revisions'
import type { Inventory } from '../stacks/inventory'
import type { ChangeFacts } from './types/change'

const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/
/** `- uses: actions/checkout@v5 # v5.0.1`, as the action and its version. */
const USES = /^(\s*(?:-\s+)?uses:\s*["']?[\w./-]+)@[\w./-]+["']?\s*(?:#.*)?$/

/** A called workflow may hold the review, so its version matters like planward's own. */
function withoutUnrelatedVersion(line: string): string {
  const action = USES.exec(line)?.[1]
  return action === undefined || /planward|\.github\/workflows\//i.test(action) ? line : action
}

/** Whether a workflow differs in more than the versions of other actions. */
function isEditedInEarnest({ base, head }: Revisions, file: string): boolean {
  const [before, after] = [base?.tree.read(file), head.read(file)].map((content) =>
    content?.split(/\r?\n/).map(withoutUnrelatedVersion).join('\n'),
  )
  return before === undefined || before !== after
}

/** `workflow` is the one that runs this review. In a terminal, any that names planward counts. */
export function gateChanges(
  revisions: Revisions,
  settings: BothSettings,
  inventory: Inventory,
  workflow: string | undefined,
): ChangeFacts['gate'] {
  const { file } = settings
  const changed = changedFiles(revisions)
  const runsReview = (path: string): boolean => {
    if (workflow) return path === workflow
    return WORKFLOW_FILE.test(path) && !!revisions.base?.tree.read(path)?.includes('planward')
  }
  const stacks = changed.includes(file) ? inventory.resettled() : []
  const workflows = changed.filter((path) => runsReview(path) && isEditedInEarnest(revisions, path))
  return [
    ...(settings.policyChanged ? [{ kind: 'policy' as const, name: file, file }] : []),
    ...stacks.map(({ name }) => ({ kind: 'stack' as const, name, file })),
    ...workflows.map((path) => ({ kind: 'workflow' as const, name: path, file: path })),
  ]
}
