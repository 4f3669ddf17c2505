// Goes through a plan once for all that does harm without a destroy.
import type { Change } from '../../plan/plan'
import type { Analysis } from '../analysis'
import type { Harm, HarmFacts } from '../types/remarks'
import { RemovedAccess } from './access-removed'
import { WidenedAccess } from './access-widened'
import { DataLosses } from './data-loss'
import { type Found, harmDescriber } from './harm'
import { Parents } from './parents'
import { editedPaths } from './values'

export function describeHarms(analysis: Analysis): HarmFacts {
  const { planned } = analysis
  const { plan } = planned
  const parents = new Parents(analysis)
  const data = new DataLosses(planned, parents)
  const removed = new RemovedAccess(planned, parents)
  const widened = new WidenedAccess(plan, parents)
  const describe = harmDescriber(planned)
  const facts: HarmFacts = { dataLosses: [], accessRemoved: [], accessWidened: [] }

  function note(list: Harm[], change: Change, found: Found[]): void {
    if (found.length === 0) return
    // Two rules of one object may well do the same thing.
    const harms = new Map(
      found.map((one) => describe(change, one)).map((harm) => [harm.attribute + harm.digest, harm]),
    )
    list.push(...harms.values())
  }

  for (const change of plan.changes) {
    if (!change.managed || !change.after || change.action === 'none') continue
    const isUpdate = change.action === 'update'
    // An update that changes only tags has no edited path, and most updates of a large plan do.
    const edited = change.before ? editedPaths(change) : []
    if (isUpdate && edited.length === 0) continue
    // What a replacement loses is told by its own finding. What its new object does is told here.
    note(facts.dataLosses, change, isUpdate ? data.ofUpdate(change, edited) : data.ofCreate(change))
    note(
      facts.accessRemoved,
      change,
      isUpdate ? removed.ofUpdate(change, edited) : removed.ofCreate(change),
    )
    note(
      facts.accessWidened,
      change,
      change.before ? widened.ofUpdate(change, edited) : widened.ofCreate(change),
    )
  }
  return facts
}
