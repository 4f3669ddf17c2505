// A destroy that a `removed` block asks for.
import { codeList, sentences, text } from '../common/prose'
import type { Loss } from '../facts/types/losses'
import type { Draft, Rule } from './rule'
import { byRemoval, dataWarning, draftsOf, items, resources, subjectsOf } from './wording'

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

export const declaredDestroy: Rule = ({ stack, take }) => {
  const declared = take((loss) => loss.removal?.kind === 'declared')
  return draftsOf(byRemoval(declared, stack), draft, draft)
}
