// What is at stake when an object is deleted or replaced.
import { stringsIn } from '../plan/json'
import { type Change, isUnknown } from '../plan/plan'
import { knowledgeOf, lostWith } from '../plan/resource-types'

export interface Stakes {
  /** What is gone for good with the object, such as "every object". Absent unless known. */
  lostWith?: string
  /** The provider replaces a rule or a grant only in order to edit it, so nothing is lost. */
  isEdit?: true
}

/** With one of these on, the provider empties the object first. Otherwise a full one is refused. */
const EMPTYING = ['force_destroy', 'force_delete', 'delete_contents_on_destroy', 'drop_cascade']

/** Whether the destroy only drops the object from the state, as with `skip_destroy`. */
export function outlivesDestroy({ type, before = {} }: Change): boolean {
  return (
    knowledgeOf(type)?.staysOnDestroy === true ||
    before.skip_destroy === true ||
    before.retain_on_delete === true ||
    before.disable_delete === true ||
    before.disable_on_destroy === false ||
    before.deletion_policy === 'ABANDON'
  )
}

function whatIsLost(change: Change): string | undefined {
  const contents = lostWith(change.type)
  if (contents === undefined || outlivesDestroy(change)) return undefined
  const emptying = EMPTYING.find((name) => change.before?.[name] === true)
  return emptying ? `${contents}, since ${emptying} is on` : contents
}

/**
 * Only what the table lists counts as an edit. Anything else that forces the replacement may change
 * whom the object serves or what it is attached to, and a list of those may only grow.
 */
function isEdit(change: Change): boolean {
  const { edits = [], grows = [] } = knowledgeOf(change.type) ?? {}
  const onlyGrows = (name: string): boolean => {
    const [before, after] = [change.before?.[name], change.after?.[name]]
    // An empty list of a grant's objects means all of them, so its first item takes access away.
    if (grows.every((other) => stringsIn(change.before?.[other]).length === 0)) return false
    if (isUnknown(change, name) && !Array.isArray(after)) return false
    return new Set(stringsIn(before)).isSubsetOf(new Set(stringsIn(after)))
  }
  const forcing = change.replacePaths.map(([name]) => String(name))
  return (
    change.action === 'replace' &&
    forcing.length > 0 &&
    forcing.every((name) => edits.includes(name) || (grows.includes(name) && onlyGrows(name)))
  )
}

export function stakesOf(change: Change): Stakes {
  return { lostWith: whatIsLost(change), isEdit: isEdit(change) || undefined }
}
