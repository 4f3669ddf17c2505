// What a plan does as a whole.
import { sha256 } from '../common/bytes'
import { sameJson } from '../plan/json'
import type { Change, Plan } from '../plan/plan'
import type { PlannedStack } from './planned-stack'
import { type Counts, NO_COUNTS, type StackFacts } from './types/stack'

const DIGEST_LENGTH = 12

function countChanges(plan: Plan): Counts {
  const counts = { ...NO_COUNTS }
  for (const { managed, action, previousAddress, importing } of plan.changes) {
    if (!managed) continue
    if (action === 'create' || action === 'create-and-forget') counts.create++
    if (action === 'forget' || action === 'create-and-forget') counts.forget++
    if (action === 'update' || action === 'replace') counts[action]++
    if (action === 'delete') counts.destroy++
    if (previousAddress) counts.move++
    if (importing) counts.import++
  }
  return counts
}

function editedAttributes({ action, before = {}, after = {} }: Change): string[] {
  if (action !== 'update') return []
  return Object.keys({ ...before, ...after })
    .filter((name) => !sameJson(before[name], after[name]))
    .sort()
}

/** Values are left out, so that nobody can test a guess at a secret against it. */
function digestOf({ changes }: Plan): string {
  let outline = ''
  for (const change of changes) {
    if (!change.managed || change.action === 'none') continue
    outline += `${change.address} ${change.action} ${editedAttributes(change).join()}\n`
  }
  return sha256(outline).slice(0, DIGEST_LENGTH)
}

export function summarise({
  plan,
  head,
}: PlannedStack): Pick<StackFacts, 'counts' | 'hasChanges' | 'isEmptied' | 'digest'> {
  const counts = countChanges(plan)
  const changesSomething = ({ action }: { action: string }): boolean =>
    action !== 'none' && action !== 'read'
  const deletesAll = counts.destroy > 1 && plan.changes.every(({ action }) => action === 'delete')
  return {
    counts,
    hasChanges:
      counts.move + counts.import + plan.invokedActions.length > 0 ||
      plan.changes.some(changesSomething) ||
      plan.outputs.values().some(changesSomething),
    isEmptied: deletesAll && head.configuration.root.source.declared.size === 0,
    digest: digestOf(plan),
  }
}
