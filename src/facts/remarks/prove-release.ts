// Plans again with the `removed` and `import` blocks of `same-object`, to prove them.
import { unique } from '../../common/collections'
import { ReviewError } from '../../common/errors'
import type { Session } from '../../engine/session'
import { removedBlockFor } from '../../hcl/refactorings'
import { applyFix, importBlockText, removedBlockText } from '../../hcl/write'
import { destroys, type Plan, stepsOf } from '../../plan/plan'
import { readPlan } from '../../plan/read'
import type { Analysis } from '../analysis'
import type { PlannedStack } from '../planned-stack'
import type { Progress } from '../planner'
import { findReleases, type Release } from './release'

/** The stack's files with the fix in them. Undefined if the root has no file in HCL's own syntax. */
function overlayOf(planned: PlannedStack, releases: Release[]): Map<string, string> | undefined {
  const { revisions, head } = planned
  const rootFile = head.configuration.root.source.files.find(
    (file) => !/override\.|\.json$/.test(file),
  )
  if (rootFile === undefined) return undefined
  const files = new Map<string, string>()
  const read = (file: string): string => files.get(file) ?? revisions.head.read(file) ?? ''
  const added: string[] = []
  for (const { doomed, twin, from = '', needsImport, importId } of releases) {
    const steps = stepsOf(doomed)
    const removed = removedBlockFor(head.configuration, steps)
    const { file, text = '', attributes } = removed?.block ?? {}
    if (file !== undefined && removed?.length === steps.length) {
      const body = `from = ${attributes?.get('from')?.text}\nlifecycle { destroy = false }`
      files.set(
        file,
        read(file)
          .replaceAll('\r\n', '\n')
          .replace(text, () => body),
      )
    } else added.push(removedBlockText(from))
    if (needsImport) added.push(importBlockText(twin.address, importId))
  }
  const append = unique(added).join('\n')
  return files.set(rootFile, applyFix(read(rootFile), { file: rootFile, append }))
}

/** The old address is only forgotten, and the object stays under the new one. */
function keepsObject(second: Plan, { doomed, twin, needsImport }: Release): boolean {
  const stays = second.byAddress.get(twin.address)
  // Terraform leaves no entry for what a move and a `removed` block have both let go of.
  const old = second.byAddress.get(doomed.address)
  const isKept = stays !== undefined && !destroys(stays) && (!needsImport || !!stays.importing)
  return isKept && (old === undefined || old.action === 'forget')
}

/** By the address that is destroyed. One whose fix could not be tried has no entry. */
export async function proveReleases(
  analysis: Analysis,
  session: Session,
  progress: Progress,
): Promise<ReadonlyMap<string, boolean>> {
  const { planned } = analysis
  const releases = findReleases(analysis).filter(
    ({ from, needsImport, importId }) => from !== undefined && (!needsImport || importId),
  )
  const files = releases.length > 0 ? overlayOf(planned, releases) : undefined
  if (!files) return new Map()
  progress(planned.stack, 'planning again with the removed blocks')
  try {
    const second = readPlan(await session.replan(files, planned.plan))
    return new Map(releases.map((one) => [one.doomed.address, keepsObject(second, one)]))
  } catch (error) {
    if (!(error instanceof ReviewError)) throw error
    // The finding blocks either way, and says that its fix is not confirmed.
    return new Map(releases.map(({ doomed }) => [doomed.address, false]))
  }
}
