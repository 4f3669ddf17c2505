// What the place of a value says about it where no mask does: its name, the name beside it, or the
// map or list that it is in.
import { child, isObject, type Json, type JsonObject } from '../plan/json'
import {
  isIdentifier,
  isQuantity,
  isReference,
  isSetting,
  looksGenerated,
  looksLikePassword,
} from './looks'
import { type Hint, hintOfName, isSuspect, namesOwner } from './names'

/** In `["--password", "x"]`, the flag names the item after it. */
function hintForItem(list: Json[], at: number, inherited: Hint | undefined): Hint | undefined {
  const previous = list[at - 1]
  const item = list[at]
  if (
    typeof previous === 'string' &&
    previous.startsWith('-') &&
    /^--?[a-z][\w.-]+$/i.test(previous)
  ) {
    return typeof item === 'string' && item.startsWith('--') ? undefined : hintOfName(previous)
  }
  // A block such as `secret { … }` is a list of objects, and most of its arguments are settings.
  return isObject(item) && isSuspect(inherited) ? 'possible' : inherited
}

/** The name beside a value: `name` for `value`, and `ParameterKey` for `ParameterValue`. */
function labelOf(object: JsonObject, key: string): string | undefined {
  const stem = key.replace(/values?$/i, '')
  const labels = ['name', 'Name', 'key', 'Key'].map((word) => child(object, stem + word))
  return labels.find((label) => typeof label === 'string')
}

function isValueKey(key: string): boolean {
  return /(?<=^\w{0,12})values?$/i.test(key)
}

function hintForEntry(object: JsonObject, key: string, inherited?: Hint): Hint | undefined {
  // A Kubernetes Secret holds nothing but secrets, whatever they are called.
  if ((key === 'data' || key === 'stringData') && object.kind === 'Secret') return 'all'
  // Google's `{ secret, version }` points into Secret Manager.
  if (key === 'secret' && 'version' in object) return 'possible'
  const label = isValueKey(key) ? labelOf(object, key) : undefined
  const own = hintOfName(label ?? key)
  if (!isSuspect(inherited) || own === 'secret' || own === 'likely') return own
  if (label !== undefined) return 'likely'
  return hintBelowSecret(namesOwner(key) ? undefined : own, object[key], inherited)
}

/** `api_keys = { stripe = … }` holds secrets, and `credentials = { user = … }` also a name. */
function hintBelowSecret(own: Hint | undefined, value: Json | undefined, inherited?: Hint): Hint {
  if (own === 'reference') return own
  if (inherited !== 'secret' || own === 'harmless') return 'possible'
  return isObject(value) ? 'secret' : 'likely'
}

/** The hint for an entry of a map or an item of a list, given the hint for the whole. */
export function hintFor(
  parent: JsonObject | Json[],
  step: string | number,
  inherited?: Hint,
): Hint | undefined {
  if (inherited === 'all' || inherited === 'reference') return inherited
  if (Array.isArray(parent)) return hintForItem(parent, Number(step), inherited)
  return hintForEntry(parent, String(step), inherited)
}

/** Whether a value is a secret, given what its place says. */
export function isSecretUnder(hint: Hint | undefined, value: Json | undefined): boolean {
  if (!isSuspect(hint)) return false
  // A number of six digits or more may be a PIN, and a shorter one is a setting.
  if (typeof value === 'number') return hint === 'secret' && value >= 100_000
  if (typeof value !== 'string' || value === '' || isSetting(value) || isReference(value))
    return false
  if (hint === 'secret' || hint === 'all') return true
  if (hint === 'likely') return !isQuantity(value) && !isScheme(value)
  return !/\s/.test(value) && looksGenerated(value) && !isIdentifier(value)
}

/**
 * Whether a value is a secret by its place or by its look alone. A provider marks its own top-level
 * attributes, but cannot know what people put into a map or a document.
 */
export function isUnmarkedSecret(value: Json, hint: Hint | undefined, depth: number): boolean {
  if (hint !== undefined) return isSecretUnder(hint, value)
  return depth > 1 && typeof value === 'string' && looksLikePassword(value)
}

/** How an API authorizes its callers, as opposed to what they send. */
function isScheme(value: string): boolean {
  return /^(?:AWS_IAM|CUSTOM|COGNITO_USER_POOLS|JWT|API_KEY|OAUTH2?|BASIC|BEARER|IAM)$/i.test(value)
}
