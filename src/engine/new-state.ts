// Some backends lock and write an empty state as soon as `init` opens one that does not exist, and
// no engine can ask them beforehand. A review writes nothing, so it leaves such a state unopened.
import path from 'node:path'
import type { Revisions } from '../git/revisions'
import { couldBeStack, readSources } from '../stacks/sources'
import type { Stack } from '../stacks/stack'
import { type Backend, backendIn, locate } from '../stacks/state'
import { cachedRuns, DATA_DIRECTORY, recordedBackend } from './data-directory'

const CREATE_ON_OPENING = ['gcs', 'azurerm', 'kubernetes']

/** Whether a stack has such a backend, and nothing shows that its state exists. */
export function mightCreateState({ root, head, base }: Revisions, stack: Stack): boolean {
  const backend = base && backendIn(head, stack, readSources(head, stack))
  if (!base || !backend || !CREATE_ON_OPENING.includes(backend.type)) return false
  const key = locate(backend, stack.directory)?.key
  const isSame = (other: Backend | undefined): boolean =>
    other?.type === backend.type && (!key || locate(other, stack.directory)?.key === key)

  const earlier = stack.before ?? stack
  const wasThere = couldBeStack(base.tree, earlier.directory) || stack.before?.generatedBy
  if (wasThere && isSame(backendIn(base.tree, earlier, readSources(base.tree, earlier))))
    return false

  // The user's own `init` has opened it already.
  const folder = path.join(root, stack.directory)
  const data = { ...process.env, ...stack.env }.TF_DATA_DIR ?? DATA_DIRECTORY
  return ![folder, ...cachedRuns(folder, [DATA_DIRECTORY])].some((working) =>
    isSame(recordedBackend(path.resolve(working, data)) as Backend),
  )
}
