import { groupBy, type Some } from '../common/collections'
import {
  code,
  codeList,
  count,
  list,
  type Piece,
  sentences,
  text,
  type Text,
} from '../common/prose'
import type { Forcing, Loss } from '../facts/types/losses'
import { parseAddress, withoutKeys } from '../plan/address'
import type { Detail, Draft, Rule } from './rule'
import { byCause, dataFirst, dataWarning, draftsOf, item, origin, resources } from './wording'

const MOST_LEVELS = 6

function spellForcing({ attribute, before, after, waitsFor }: Forcing): Text {
  if (waitsFor)
    return text`${code(attribute)} is not known until ${code(waitsFor)} is ${/(?:^|\.)data\./.test(waitsFor) ? 'read' : 'applied'}`
  return before === undefined || after === undefined || before === after
    ? text`${code(attribute)} changes`
    : text`${code(attribute)} changes from ${code(before)} to ${code(after)}`
}

function why({ reason, forcing, triggers }: Loss): Piece {
  if (reason === 'replace_because_tainted')
    return text`it is marked as tainted, by a failed apply or by \`terraform taint\``
  if (reason === 'replace_by_request') return text`the plan was made with \`-replace\``
  if (reason === 'replace_by_triggers')
    return text`its \`replace_triggered_by\` fires${triggers ? text` on ${code(triggers)}` : ''}`
  return forcing.length > 0
    ? list(forcing.map(spellForcing), 3)
    : 'the provider cannot update it in place'
}

function adviceFor({
  reason,
  forcing,
  imported,
  isCodeUnchanged,
  movedFrom,
}: Loss): Text | undefined {
  if (reason === 'replace_because_tainted')
    return text`If the object is sound, run \`terraform untaint\` on it.`
  if (imported)
    return text`It is only just being imported, so make the configuration match the real object.`
  if (forcing.length === 0) return undefined
  if (forcing.every(({ waitsFor }) => waitsFor))
    return text`The value may well come out the same. Apply what it waits for first, or use a value that is known at plan time.`
  if (movedFrom)
    return text`It was ${code(movedFrom)}. Check that its \`moved\` block pairs the right two objects; if so, restore the old value to keep it.`
  if (!isCodeUnchanged) return text`To keep the object, restore the old value.`
  return text`No recent commit changed this value, so the state was probably applied with other variables. Check the var-file and the workspace: each environment needs a state of its own.`
}

function tree(losses: Loss[], roots: Loss[], withRoots: boolean): Detail[] {
  const children = groupBy(losses, (loss) => (roots.includes(loss) ? undefined : loss.parent))
  const causeOf = (loss: Loss): Piece =>
    loss.parent && loss.forcing.length > 0
      ? text`follows, through ${codeList(loss.forcing.map(({ attribute }) => attribute))}`
      : why(loss)
  const lines = (loss: Loss, depth: number): Detail[] => [
    { ...item(loss, causeOf(loss)), depth: Math.min(depth, MOST_LEVELS) },
    ...dataFirst(children.get(loss.address) ?? []).flatMap((child) => lines(child, depth + 1)),
  ]
  return dataFirst(
    withRoots ? roots : roots.flatMap((root) => children.get(root.address) ?? []),
  ).flatMap((loss) => lines(loss, 0))
}

function rootsOf(losses: Loss[]): Loss[] {
  const addresses = new Set(losses.map((loss) => loss.address))
  return losses.filter((loss, at) => at === 0 || !addresses.has(loss.parent ?? ''))
}

function one(losses: Some<Loss>): Draft {
  const [first] = losses
  const roots = rootsOf(losses)
  const subject =
    roots.length === 1
      ? code(first.address)
      : text`${count(roots.length, 'instance')} of ${code(withoutKeys(parseAddress(first.address)))}`
  const isAlike = roots.every((root) => String(why(root)) === String(why(first)))
  const followers = losses.length - roots.length
  return {
    rule: 'unexpected-replace',
    losses,
    message: sentences(
      text`${subject} would be destroyed and created again, because ${isAlike ? why(first) : why({ ...first, forcing: first.forcing.map(({ attribute }) => ({ attribute })) })}.`,
      followers > 0 && text`${count(followers, 'more resource follows', 'more resources follow')}.`,
      dataWarning(losses),
      (first.isCodeUnchanged ? undefined : origin(losses)) ??
        (first.origin === 'change' &&
          text`This change causes it: the base commit plans no such replacement.`),
    ),
    place: first.place,
    details: tree(losses, roots, roots.length > 1),
    advice: adviceFor(first),
  }
}

function many(losses: Loss[]): Draft {
  return {
    rule: 'unexpected-replace',
    losses,
    message: sentences(
      text`${resources(losses)} would be destroyed and created again.`,
      dataWarning(losses),
    ),
    place: losses[0]?.place,
    details: tree(losses, rootsOf(losses), true),
    advice: text`So many at once often means that the var-file or the workspace is not the one of this state.`,
  }
}

export const unexpectedReplace: Rule = ({ take }) => {
  const causeOf = (root: Loss): string =>
    [
      withoutKeys(parseAddress(root.address)),
      root.reason,
      ...root.forcing.map(({ attribute }) => attribute),
    ].join()
  return draftsOf(
    byCause(
      take(() => true),
      causeOf,
    ),
    one,
    many,
  )
}
