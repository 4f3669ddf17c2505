import { codeList, sentences, text } from '../common/prose'
import type { Loss } from '../facts/types/losses'
import {
  byRemoval,
  dataWarning,
  type Draft,
  draftsOf,
  items,
  resources,
  type Rule,
  subjectsOf,
} from './rule'

function draft(losses: Loss[]): Draft {
  const message = sentences(
    text`A \`removed\` block for ${codeList(subjectsOf(losses))} asks to destroy ${resources(losses)}.`,
    dataWarning(losses),
  )
  return {
    rule: 'declared-destroy',
    losses,
    message,
    place: losses[0]?.removal?.place,
    details: items(losses, subjectsOf(losses)[0]),
  }
}

export const declaredDestroy: Rule = ({ stack, take }) =>
  draftsOf(
    byRemoval(
      take((loss) => loss.removal?.kind === 'declared'),
      stack,
    ),
    draft,
    draft,
  )
