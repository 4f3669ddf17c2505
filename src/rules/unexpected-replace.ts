import { groupBy, type Some } from '../common/collections'
import { code, codeList, count, list, sentences } from '../common/prose'
import { parseAddress, withoutKeys } from '../plan/address'
import type { Forcing, Loss } from './facts'
import { byCause, dataFirst, dataWarning, type Draft, draftsOf, item, origin, resources, type Rule } from './rule'

const MOST_LEVELS = 6

function spellForcing({ attribute, before, after, waitsFor }: Forcing): string {
  if (waitsFor) return `${code(attribute)} is not known until ${code(waitsFor)} is ${/(?:^|\.)data\./.test(waitsFor) ? 'read' : 'applied'}`
  return before === undefined || after === undefined || before === after
    ? `${code(attribute)} changes`
    : `${code(attribute)} changes from ${code(before)} to ${code(after)}`
}

function why({ reason, forcing, triggers }: Loss): string {
  if (reason === 'replace_because_tainted') return 'it is marked as tainted, by a failed apply or by `terraform taint`'
  if (reason === 'replace_by_request') return 'the plan was made with `-replace`'
  if (reason === 'replace_by_triggers') return `its \`replace_triggered_by\` fires${triggers ? ` on ${code(triggers)}` : ''}`
  return forcing.length > 0 ? list(forcing.map(spellForcing), 3) : 'the provider cannot update it in place'
}

function adviceFor({ reason, forcing, imported, isCodeUnchanged, movedFrom }: Loss): string | undefined {
  if (reason === 'replace_because_tainted') return 'If the object is sound, run `terraform untaint` on it.'
  if (imported) return 'It is only just being imported, so make the configuration match the real object.'
  if (forcing.length === 0) return undefined
  if (forcing.every(({ waitsFor }) => waitsFor))
    return 'The value may well come out the same. Apply what it waits for first, or use a value that is known at plan time.'
  if (movedFrom)
    return `It was ${code(movedFrom)}. Check that its \`moved\` block pairs the right two objects; if so, restore the old value to keep it.`
  if (!isCodeUnchanged) return 'To keep the object, restore the old value.'
  return 'No recent commit changed this value, so the state was probably applied with other variables. Check the var-file and the workspace: each environment needs a state of its own.'
}

function tree(losses: Loss[], roots: Loss[], withRoots: boolean): string[] {
  const children = groupBy(losses, (loss) => (roots.includes(loss) ? undefined : loss.parent))
  const lines = (loss: Loss, depth: number): string[] => [
    `${'  '.repeat(Math.min(depth, MOST_LEVELS))}${item(loss, loss.parent && loss.forcing.length > 0 ? `follows, through ${codeList(loss.forcing.map(({ attribute }) => attribute))}` : why(loss))}`,
    ...dataFirst(children.get(loss.address) ?? []).flatMap((child) => lines(child, depth + 1)),
  ]
  return dataFirst(withRoots ? roots : roots.flatMap((root) => children.get(root.address) ?? [])).flatMap((loss) => lines(loss, 0))
}

function rootsOf(losses: Loss[]): Loss[] {
  const addresses = new Set(losses.map((loss) => loss.address))
  return losses.filter((loss, at) => at === 0 || !addresses.has(loss.parent ?? ''))
}

function one(losses: Some<Loss>): Draft {
  const [first] = losses
  const roots = rootsOf(losses)
  const subject =
    roots.length === 1 ? code(first.address) : `${count(roots.length, 'instance')} of ${code(withoutKeys(parseAddress(first.address)))}`
  const isAlike = roots.every((root) => why(root) === why(first))
  const followers = losses.length - roots.length
  return {
    rule: 'unexpected-replace',
    losses,
    message: sentences(
      `${subject} would be destroyed and created again, because ${isAlike ? why(first) : why({ ...first, forcing: first.forcing.map(({ attribute }) => ({ attribute })) })}.`,
      followers > 0 && `${count(followers, 'more resource follows', 'more resources follow')}.`,
      dataWarning(losses),
      (first.isCodeUnchanged ? undefined : origin(losses)) ??
        (first.origin === 'change' && 'This change causes it: the base commit plans no such replacement.'),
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
    message: sentences(`${resources(losses)} would be destroyed and created again.`, dataWarning(losses)),
    place: losses[0]?.place,
    details: tree(losses, rootsOf(losses), true),
    advice: 'So many at once often means that the var-file or the workspace is not the one of this state.',
  }
}

export const unexpectedReplace: Rule = ({ take }) => {
  const causeOf = (root: Loss): string =>
    [withoutKeys(parseAddress(root.address)), root.reason, ...root.forcing.map(({ attribute }) => attribute)].join()
  return draftsOf(
    byCause(
      take(() => true),
      causeOf,
    ),
    one,
    many,
  )
}
