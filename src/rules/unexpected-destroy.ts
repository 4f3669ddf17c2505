// A destroy that nobody declared, and that no earlier rule has explained.
import { type Some, unique } from '../common/collections'
import { code, codeList, type Piece, sentences, text, type Text } from '../common/prose'
import type { Loss, Removal } from '../facts/types/losses'
import type { StackFacts } from '../facts/types/stack'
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
  afterOtherStacks,
  byRemoval,
  dataWarning,
  draftsOf,
  items,
  origin,
  resources,
  subjectsOf,
} from './wording'

type KeyRemoval = Extract<Removal, { kind: 'key' }>

const MOST_COMPARED = 20

/** The blocks that the same key has left. */
function blocksLosingKey(steps: Step[], subjects: string[]): Text {
  const key = steps.at(-1)?.key
  const others = subjects
    .slice(0, MOST_COMPARED)
    .map(parseAddress)
    .filter((other) => key !== undefined && other.at(-1)?.key === key)
  const blocks = [steps, ...others].map((one) => formatSteps(withLastKey(one, undefined)))
  return codeList(unique(blocks), 3)
}

/** Why a block that is still declared no longer has an instance. */
function keyCause(removal: KeyRemoval, subjects: string[]): Text {
  const { subject, repetition, wasRepetition, expression, instances, absentAtBase } = removal
  const steps = parseAddress(subject)
  const block = blocksLosingKey(steps, subjects)
  const written = expression && text` (${code(`${repetition} = ${expression}`)})`
  if (repetition === 'single') {
    if (wasRepetition) return text`${block} is switched off`
    return text`${block} no longer has \`count\` or \`for_each\``
  }
  if (instances === 0) {
    const none = repetition === 'count' ? '0' : 'empty'
    return text`The ${code(repetition)} of ${block} is ${none} here${written}`
  }
  if (!wasRepetition)
    return text`${block} now uses ${code(repetition)}${written}, and none of its new instances is the old object`
  const key = code(formatKey(steps.at(-1)?.key).slice(1, -1))
  if (repetition === 'count')
    return text`The \`count\` of ${block} ${instances ? `is ${instances}, and ` : ''}does not reach index ${key}${written}`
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

/** What is destroyed, for a sentence whose cause may have named it already. */
function victims(losses: Some<Loss>): Piece {
  if (losses.length > 1) return resources(losses)
  const [{ address, removal }] = losses
  return address === removal?.subject && removal.kind !== 'key' ? 'it' : code(address)
}

/** Answers "is that not a rename?" where the plan creates something similar. */
function lookAlikeNote(losses: Some<Loss>): Text | undefined {
  const { lookAlike } = losses.find((loss) => loss.lookAlike?.differs) ?? losses[0]
  if (!lookAlike) return undefined
  const { address, differs } = lookAlike
  if (differs)
    return text`${code(address)} is not the same object under a new address: its ${code(differs)} differs.`
  return text`Nothing shows that the new ${code(address)} is the same object; if it is, write a \`moved\` block.`
}

function one(losses: Some<Loss>, stack: StackFacts): Draft {
  const [first] = losses
  const isOwnDoing = first.origin === 'change' && first.removal?.kind === 'key'
  const ownDoing = text`This change causes it: the base commit plans no such destroy.`
  return {
    rule: 'unexpected-destroy',
    losses,
    message: sentences(
      text`${causeOf(losses)}, so ${victims(losses)} would be destroyed.`,
      dataWarning(losses),
      lookAlikeNote(losses),
      afterOtherStacks(losses, stack) ?? sentences(origin(losses), isOwnDoing && ownDoing),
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

function cleanUp(losses: Loss[]): Draft {
  return {
    rule: 'unexpected-destroy',
    losses,
    message: text`An earlier \`create_before_destroy\` replacement of ${codeList(addressesOf(losses))} left the old object behind, and this plan cleans it up.`,
    place: losses[0]?.removal?.place,
  }
}

export const unexpectedDestroy: Rule = ({ stack, take }) => {
  const deposed = take((loss) => loss.removal?.kind === 'deposed')
  const deleted = take((loss) => loss.action === 'delete')
  const groups = byRemoval(deleted, stack)
  const drafts = stack.isEmptied
    ? groups.map(emptied)
    : draftsOf(groups, (losses) => one(losses, stack), many)
  return deposed.length > 0 ? [...drafts, cleanUp(deposed)] : drafts
}
