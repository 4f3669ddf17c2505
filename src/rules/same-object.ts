// The plan deletes a real object that it also keeps, and no `moved` block would save it.
import { isDefined, isSome, type Some, unique } from '../common/collections'
import { code, codeList, count, sentences, text, type Text } from '../common/prose'
import type { Loss } from '../facts/types/losses'
import type { SameObject, Twinship } from '../facts/types/remarks'
import { importBlockText, removedBlockText } from '../hcl/write'
import type { Draft, Rule, Snippet } from './rule'
import { byRemoval, dataWarning, item, MOST_FINDINGS } from './wording'

interface Case extends SameObject {
  loss: Loss
}

const CAUSES: Record<Twinship, (old: Text, twin: Text) => Text> = {
  kept: (old, twin) =>
    text`${old} and ${twin} manage the same real object. Destroying the first deletes it, although the plan shows it as kept.`,
  imported: (old, twin) =>
    text`The plan imports an object as ${twin}, and deletes that very object as ${old}.`,
  created: (old, twin) =>
    text`${twin} is the same real object as ${old} under another type. The plan deletes it, and may do so after it has made the new one.`,
  deposed: (old, twin) =>
    text`A deposed object of ${old} is the same real object as the current ${twin}. Cleaning it up deletes the only one there is.`,
  overwritten: (old) =>
    text`\`create_before_destroy\` writes the new ${old} over the old one, which has the same name. The destroy that follows leaves nothing.`,
  'move-ignored': (old, twin) =>
    text`The engine ignores the \`moved\` block for ${old}, since the state has the same real object as ${twin} already. So it deletes that object.`,
}

function introOf(cases: Case[]): Text {
  if (cases.some(({ hasRemovedBlock }) => hasRemovedBlock))
    return text`Let go of the old address without destroying it. Take the present \`removed\` block out, and add this to the root module:`
  const lacksId = cases.some(({ needsImport, importId }) => needsImport && !importId)
  return text`Let go of the old address without destroying it. Add this to the root module${lacksId && ", with the import id from the provider's documentation"}:`
}

function snippetsFor(cases: Case[]): Snippet[] {
  const releasable = cases.filter(({ release }) => release !== undefined)
  if (releasable.length === 0) return []
  const removed = unique(releasable.map(({ release }) => release).filter(isDefined))
  const imports = releasable
    .filter(({ needsImport }) => needsImport)
    .map(({ twin, importId }) => importBlockText(twin, importId))
  const hcl = [...removed.map(removedBlockText), ...unique(imports)].join('\n')
  return [{ intro: introOf(releasable), hcl }]
}

function adviceFor(cases: Some<Case>): Text | undefined {
  const { how } = cases[0]
  if (how === 'overwritten')
    return text`Drop \`create_before_destroy\`, also from whatever depends on it, or give the new object another name.`
  if (how === 'deposed')
    return text`No block can let go of a deposed object. Run \`terraform state rm\` on the address, and \`import\` the object again.`
  const byHand = cases.filter(({ release }) => release === undefined).map(({ address }) => address)
  if (byHand.length > 0)
    return text`A \`removed\` block cannot name ${codeList(byHand, 3)} alone. Run \`terraform state rm\` on ${byHand.length === 1 ? 'it' : 'them'} before the apply${cases.some(({ needsImport }) => needsImport) && ', and import the object under its new address'}.`
  if (cases.every(({ isProved }) => isProved))
    return text`A second plan with this fix keeps the object.`
  if (cases.some(({ isProved }) => isProved === false))
    return text`A second plan did not confirm this fix, so read the plan that you get with it.`
  return undefined
}

function draft(cases: Some<Case>): Draft {
  const [first] = cases
  const losses = cases.map(({ loss }) => loss)
  const others = cases.slice(1)
  return {
    rule: 'same-object',
    losses,
    message: sentences(
      CAUSES[first.how](code(first.address), code(first.twin)),
      others.length > 0 && text`The same goes for ${count(others.length, 'more resource')}.`,
      dataWarning(losses),
    ),
    place: first.place,
    details:
      others.length === 0
        ? []
        : cases.map(({ loss, twin }) =>
            item(loss, twin !== loss.address && text`is also ${code(twin)}`),
          ),
    snippets: snippetsFor(cases),
    advice: adviceFor(cases),
    gist: 'deletes an object that it also keeps',
  }
}

export const sameObject: Rule = ({ stack, take }) => {
  if (stack.sameObjects.length === 0) return []
  // A deposed object and the current one share an address.
  const keyOf = (address: string, isDeposed: boolean): string => `${isDeposed} ${address}`
  const twins = new Map(
    stack.sameObjects.map((one) => [keyOf(one.address, one.how === 'deposed'), one]),
  )
  const twinOf = (loss: Loss): SameObject | undefined =>
    twins.get(keyOf(loss.address, loss.removal?.kind === 'deposed'))
  const taken = take((loss) => twinOf(loss) !== undefined)
  const tell = (losses: Loss[]): Draft[] => {
    const cases = losses.flatMap((loss) => {
      const twin = twinOf(loss)
      return twin ? [{ ...twin, loss }] : []
    })
    return isSome(cases) ? [draft(cases)] : []
  }
  // Grouped as the other rules group destroys, since a finding's id follows from its group.
  const { deposed = [], others = [] } = Object.groupBy(taken, ({ removal }) =>
    removal?.kind === 'deposed' ? 'deposed' : 'others',
  )
  const groups = byRemoval(others, stack)
  return [deposed, ...(groups.length > MOST_FINDINGS ? [others] : groups)].flatMap(tell)
}
