// What the place of a value says about it, where no mask does.
import { child, type Json, type JsonObject } from '../plan/json'
import { isSecretName, isSetting } from './secret-names'

export type Hint = 'secret'

export function hintFor(
  parent: JsonObject | Json[],
  step: string | number,
  _?: Hint,
): Hint | undefined {
  const label = /^value$/i.test(String(step))
    ? (child(parent, 'name') ?? child(parent, 'Name') ?? child(parent, 'key'))
    : step
  return typeof label === 'string' && isSecretName(label) ? 'secret' : undefined
}

export function isSecretUnder(hint: Hint | undefined, value: Json): boolean {
  return hint !== undefined && typeof value === 'string' && !isSetting(value)
}
