import { code, codeList, sentences } from '../common/prose'
import type { ChangeFacts } from './facts'
import type { Draft } from './rule'

export function stackRemoved({ name, isDeleted, declared }: ChangeFacts['removedStacks'][number]): Draft {
  return {
    rule: 'stack-removed',
    subject: declared.join(),
    message: sentences(
      `This change ${isDeleted ? 'deletes' : 'stops reviewing'} the stack ${code(name)}. Nothing will plan it any more, so its objects would live on unmanaged.`,
      declared.length > 0 && `It declared ${codeList(declared)}.`,
    ),
    advice: 'First remove its resources and keep its backend and providers, and apply that. Then delete the rest.',
  }
}
