// A create that brings back what was deleted outside Terraform.
import { groupBy } from '../common/collections'
import { codeList, sentences, text } from '../common/prose'
import { knowledgeOf, mayHoldData } from '../plan/resource-types'
import type { Rule } from './rule'
import { addressesOf } from './wording'

const CONSEQUENCES = {
  secret: text`Creating it puts the value from the configuration, or a new one, in force in place of the one in use now.`,
  data: text`It comes back without its data.`,
  identity: text`It comes back as a new one, so whatever knew the old one has to learn of it.`,
  nothing: undefined,
}

export const driftRecreate: Rule = ({ stack }) =>
  [...groupBy(stack.vanished, ({ type }) => knowledgeOf(type)?.holds ?? 'unknown')].map(
    ([holds, vanished]) => ({
      rule: 'drift-recreate',
      severity: mayHoldData(vanished[0].type) ? 'error' : undefined,
      addresses: addressesOf(vanished),
      message: sentences(
        text`${codeList(addressesOf(vanished))} ${vanished.length === 1 ? 'was' : 'were'} deleted outside Terraform, so what looks like a plain create brings back something that is gone.`,
        holds !== 'unknown' && CONSEQUENCES[holds],
        vanished.some(({ ignoresChanges }) => ignoresChanges) &&
          text`\`ignore_changes\` does not help, since it only applies to an object that exists.`,
      ),
      place: vanished[0].place,
      advice: text`Find out what deleted it${holds === 'secret' ? ' (rotation retires old versions)' : ''}. If it is to stay gone, take it out of the configuration; if it has a successor, \`import\` that.`,
    }),
  )
