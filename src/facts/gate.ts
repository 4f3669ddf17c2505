// Edits to the review itself: its policy, its stacks and its workflow.
import type { BothSettings } from '../config/read'
import { changedFiles, type Revisions } from '../git/revisions'
import type { Inventory } from '../stacks/inventory'
import type { ChangeFacts } from './types/change'

export function gateChanges(
  revisions: Revisions,
  settings: BothSettings,
  inventory: Inventory,
  workflow: string | undefined,
): ChangeFacts['gate'] {
  const { file } = settings
  const runsReview = (path: string): boolean =>
    workflow
      ? path === workflow
      : /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) &&
        (revisions.base?.tree.read(path)?.includes('planward') ?? false)
  return [
    ...(settings.policyChanged ? [{ kind: 'policy' as const, name: file, file }] : []),
    ...(changedFiles(revisions).includes(file) ? inventory.resettled() : []).map(({ name }) => ({
      kind: 'stack' as const,
      name,
      file,
    })),
    ...changedFiles(revisions)
      .filter(runsReview)
      .map((path) => ({ kind: 'workflow' as const, name: path, file: path })),
  ]
}
