import { type Some, unique } from '../common/collections'
import { code, codeList, sentences, text, type Text } from '../common/prose'
import type { Loss, Removal } from '../facts/types/losses'
import {
  formatKey,
  formatSteps,
  parseAddress,
  type Step,
  withLastKey,
  withoutKeys,
} from '../plan/address'
import type { Draft, Rule } from './rule'
import {
  addressesOf,
  byRemoval,
  dataWarning,
  draftsOf,
  items,
  origin,
  resources,
  subjectsOf,
} from './wording'

function keyCause(removal: Extract<Removal, { kind: 'key' }>, subjects: string[]): Text {
  const { subject, repetition, wasRepetition, expression, instances, absentAtBase } = removal
  const steps = parseAddress(subject)
  const isLike = (other: Step[]): boolean =>
    other.at(-1)?.key === steps.at(-1)?.key && other.at(-1)?.key !== undefined
  const alike = [steps, ...subjects.slice(0, 20).map(parseAddress).filter(isLike)]
  const block = codeList(unique(alike.map((one) => formatSteps(withLastKey(one, undefined)))), 3)
  const written = expression ? text` (${code(`${repetition} = ${expression}`)})` : ''
  if (repetition === 'single')
    return wasRepetition
      ? text`${block} is switched off`
      : text`${block} no longer has \`count\` or \`for_each\``
  if (instances === 0)
    return repetition === 'count'
      ? text`The \`count\` of ${block} is 0 here${written}`
      : text`The \`for_each\` of ${block} is empty here${written}`
  if (!wasRepetition)
    return text`${block} now uses ${code(repetition)}${written}, and none of its new instances is the old object`
  const key = code(formatKey(steps.at(-1)?.key).slice(1, -1))
  if (repetition === 'count')
    return text`The \`count\` of ${block} ${instances ? text`is ${instances}, and ` : ''}does not reach index ${key}${written}`
  return text`The key ${key} ${absentAtBase ? 'is not in' : 'left'} the \`for_each\` of ${block}${written}`
}

function causeOf(losses: Some<Loss>): Text {
  const { removal, address } = losses[0]
  if (removal?.kind === 'key') return keyCause(removal, subjectsOf(losses))
  if (removal?.kind === 'misdirected')
    return text`A \`moved\` block sends ${code(removal.from)} to ${code(removal.subject)}, which is not declared`
  if (removal?.kind === 'unprotected')
    return text`This change deletes the \`removed\` block that lets go of ${code(removal.subject)} before this state has used it`
  if (removal?.kind !== 'block')
    return text`The plan gives no reason why ${code(address)} has to go (was it made with \`-destroy\`?)`
  const subjects = subjectsOf(losses)
  return removal.checked
    ? text`This change deletes ${codeList(subjects, 3)}`
    : text`${codeList(subjects, 3)} ${subjects.length === 1 ? 'is' : 'are'} no longer declared`
}

function adviceFor(losses: Some<Loss>): Text | undefined {
  const { removal } = losses[0]
  if (removal?.kind === 'unprotected') return text`Keep that block until it has been applied.`
  if (removal?.kind === 'misdirected') return text`Correct the \`to\` of that block.`
  if (removal?.kind === 'key') {
    return removal.absentAtBase
      ? text`The base commit lacks it too with these variables, so check that the var-file and the workspace are this state's.`
      : text`If that is not meant for this stack, correct the expression or its variables.`
  }
  if (removal?.kind !== 'block') return undefined
  const blocks =
    subjectsOf(losses).length > 1
      ? text`a \`removed\` block for each, with`
      : text`a \`removed\` block with ${code(`from = ${withoutKeys(parseAddress(removal.subject))}`)} and`
  return text`To keep what exists and only stop managing it, add ${blocks} \`lifecycle { destroy = false }\`.`
}

function one(losses: Some<Loss>): Draft {
  const [first] = losses
  const isNamed =
    losses.length === 1 && first.address === first.removal?.subject && first.removal.kind !== 'key'
  const { lookAlike } = losses.find((loss) => loss.lookAlike?.differs) ?? first
  return {
    rule: 'unexpected-destroy',
    losses,
    message: sentences(
      text`${causeOf(losses)}, so ${isNamed ? 'it' : losses.length === 1 ? code(first.address) : resources(losses)} would be destroyed.`,
      dataWarning(losses),
      origin(losses),
      first.origin === 'change' &&
        first.removal?.kind === 'key' &&
        text`This change causes it: the base commit plans no such destroy.`,
      lookAlike &&
        (lookAlike.differs
          ? text`${code(lookAlike.address)} is not the same object under a new address: its ${code(lookAlike.differs)} differs.`
          : text`Nothing shows that the new ${code(lookAlike.address)} is the same object; if it is, write a \`moved\` block.`),
    ),
    place: first.removal?.place,
    details: items(losses, first.address),
    advice: adviceFor(losses),
  }
}

function many(losses: Loss[]): Draft {
  const message = sentences(
    text`${resources(losses)} would be destroyed, because ${codeList(subjectsOf(losses), 3)} are gone from the configuration.`,
    dataWarning(losses),
  )
  return {
    rule: 'unexpected-destroy',
    losses,
    message,
    place: losses[0]?.removal?.place,
    details: items(losses),
    advice: text`If this is more than was meant, check the variables and the workspace.`,
  }
}

function emptied(losses: Loss[]): Draft {
  return {
    rule: 'unexpected-destroy',
    losses,
    message: sentences(
      text`The configuration declares nothing any more, so everything in the state would be destroyed: ${resources(losses)}.`,
      dataWarning(losses),
    ),
    place: losses[0]?.removal?.place,
    details: items(losses),
    advice: text`If the files were only moved, plan the folder that they are in now. To keep the objects and stop managing them, add \`removed\` blocks with \`lifecycle { destroy = false }\`.`,
  }
}

export const unexpectedDestroy: Rule = ({ stack, take }) => {
  const deposed = take((loss) => loss.removal?.kind === 'deposed')
  const groups = byRemoval(
    take((loss) => loss.action === 'delete'),
    stack,
  )
  const drafts = stack.isEmptied ? groups.map(emptied) : draftsOf(groups, one, many)
  const message = text`An earlier \`create_before_destroy\` replacement of ${codeList(addressesOf(deposed))} left the old object behind, and this plan cleans it up.`
  return deposed.length > 0
    ? [
        ...drafts,
        { rule: 'unexpected-destroy', losses: deposed, message, place: deposed[0]?.removal?.place },
      ]
    : drafts
}
