import { code, codeList, sentences, text } from '../common/prose'
import type { ChangeFacts } from '../facts/types/change'
import type { Draft } from './rule'

export function stackRemoved({
  name,
  isDeleted,
  declared,
}: ChangeFacts['removedStacks'][number]): Draft {
  return {
    rule: 'stack-removed',
    subject: declared.join(),
    message: sentences(
      text`This change ${isDeleted ? 'deletes' : 'stops reviewing'} the stack ${code(name)}. Nothing will plan it any more, so its objects would live on unmanaged.`,
      declared.length > 0 && text`It declared ${codeList(declared)}.`,
    ),
    advice: text`First remove its resources and keep its backend and providers, and apply that. Then delete the rest.`,
  }
}
