// An object that would be destroyed and created again.
import { groupBy, isDefined, type Some, unique } from '../common/collections'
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
import type { StackFacts } from '../facts/types/stack'
import { parseAddress, withoutKeys } from '../plan/address'
import { isThrowAway } from '../plan/resource-types'
import type { Detail, Draft, Rule } from './rule'
import {
  afterOtherStacks,
  byCause,
  dataFirst,
  dataWarning,
  draftsOf,
  item,
  origin,
  resources,
} from './wording'

const MOST_LEVELS = 6
/** A longer entry would be cut, and is better written with a `*`. */
const MOST_ALLOWED = 5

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

function adviceFor(loss: Loss, isFollowing: boolean): Text | undefined {
  const { reason, forcing, imported, isCodeUnchanged, movedFrom } = loss
  if (reason === 'replace_because_tainted')
    return text`If the object is sound, run \`terraform untaint\` on it.`
  if (imported)
    return text`It is only just being imported, so make the configuration match the real object.`
  if (forcing.length === 0) return undefined
  if (forcing.every(({ waitsFor }) => waitsFor))
    return text`The value may well come out the same. Apply what it waits for first, or use a value that is known at plan time.`
  if (movedFrom)
    return text`It was ${code(movedFrom)}. Check that its \`moved\` block pairs the right two objects; if so, restore the old value to keep it.`
  if (!isCodeUnchanged || isFollowing) return text`To keep the object, restore the old value.`
  return text`No recent commit changed this value, so the state was probably applied with other variables. Check the var-file and the workspace: each environment needs a state of its own.`
}

/** The entry of the policy that lets these replacements through from now on. */
function allowance(losses: Loss[]): Text | undefined {
  const blocking = losses.filter(({ type, isEdit }) => !isEdit && !isThrowAway(type, 'replace'))
  const blocks = unique(blocking.map(({ address }) => withoutKeys(parseAddress(address))))
  if (blocks.length === 0 || blocks.length > MOST_ALLOWED) return undefined
  const match = blocks.length === 1 ? blocks[0] : `[${blocks.join(', ')}]`
  return text`If replacing ${blocking.length === 1 ? 'it' : 'them'} is routine, add ${code(`{ match: ${match}, actions: [replace] }`)} to the policy's \`allow\` list.`
}

/** Each replacement above those that follow from it. */
function tree(losses: Loss[], roots: Loss[], withRoots: boolean): Detail[] {
  const tops = new Set(roots)
  const children = groupBy(losses, (loss) => (tops.has(loss) ? undefined : loss.parent))
  const noteOn = (loss: Loss): Piece =>
    loss.parent && loss.forcing.length > 0
      ? text`follows, through ${codeList(loss.forcing.map(({ attribute }) => attribute))}`
      : why(loss)
  const lines = (loss: Loss, depth: number): Detail[] => [
    { ...item(loss, noteOn(loss)), depth: Math.min(depth, MOST_LEVELS) },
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

/** The values are left out where the instances of a block differ in them. */
function sharedReason(first: Loss, roots: Loss[]): Piece {
  const reason = why(first)
  if (roots.every((root) => String(why(root)) === String(reason))) return reason
  return why({ ...first, forcing: first.forcing.map(({ attribute }) => ({ attribute })) })
}

function whoseDoing(losses: Some<Loss>): Text | undefined {
  const [first] = losses
  const cause = first.isCodeUnchanged ? undefined : origin(losses)
  if (cause || first.origin !== 'change') return cause
  return text`This change causes it: the base commit plans no such replacement.`
}

function one(losses: Some<Loss>, stack: StackFacts): Draft {
  const [first] = losses
  const roots = rootsOf(losses)
  const subject =
    roots.length === 1
      ? code(first.address)
      : text`${count(roots.length, 'instance')} of ${code(withoutKeys(parseAddress(first.address)))}`
  const followers = losses.length - roots.length
  const isEdit = losses.every((loss) => loss.isEdit)
  const following = afterOtherStacks(losses, stack)
  const advice = [adviceFor(first, following !== undefined), allowance(losses)].filter(isDefined)
  return {
    rule: 'unexpected-replace',
    losses,
    message: sentences(
      text`${subject} would be destroyed and created again, because ${sharedReason(first, roots)}.`,
      followers > 0 && text`${count(followers, 'more resource follows', 'more resources follow')}.`,
      isEdit && text`That is how the provider edits it, and it is missing only for a moment.`,
      dataWarning(losses),
      following ?? whoseDoing(losses),
    ),
    place: first.place,
    details: tree(losses, roots, roots.length > 1),
    advice: isEdit || advice.length === 0 ? undefined : sentences(...advice),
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

/** Instances of one block that are replaced for the same reason are one finding. */
function causeOf(root: Loss): string {
  const attributes = root.forcing.map(({ attribute }) => attribute)
  return [withoutKeys(parseAddress(root.address)), root.reason, ...attributes].join()
}

export const unexpectedReplace: Rule = ({ stack, take }) => {
  const rest = take(() => true)
  return draftsOf(byCause(rest, causeOf), (losses) => one(losses, stack), many)
}
