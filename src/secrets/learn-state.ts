// Collects the secrets of a state. A plan that fails marks nothing, and its errors can quote any value.
import { ReviewError } from '../common/errors'
import { child, embeddedJson, isObject, type Json, type JsonObject, valueAt } from '../plan/json'
import { isIdentifier, looksGenerated } from './looks'
import { learnInside, learnValue, notePlainValue } from './learn-plan'
import { hintOfName, isSuspect } from './names'
import type { Secrets } from './secrets'

/** One object of a state or of a failed plan. */
interface StoredObject {
  type: string
  values: Json | undefined
  /** As `show -json` marks values. */
  mask?: Json
  /** As a state file marks them. */
  marked?: Json[]
}

function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : []
}

/** A step in `sensitive_attributes` is a name, or an index wrapped with its type. */
function markedValues(instance: Json): Json[] {
  const stepOf = (step: Json): string =>
    String(valueAt(step, ['value', 'value']) ?? child(step, 'value'))
  return listOf(child(instance, 'sensitive_attributes')).map((steps) => {
    const path = listOf(steps).map(stepOf)
    return { [path.at(-1) ?? '']: valueAt(child(instance, 'attributes'), path) }
  })
}

function* objectsOfStateFile(state: JsonObject): Generator<StoredObject> {
  for (const resource of listOf(state.resources)) {
    const type = String(child(resource, 'type'))
    for (const instance of listOf(child(resource, 'instances'))) {
      yield { type, values: child(instance, 'attributes'), marked: markedValues(instance) }
    }
  }
}

function* objectsOfModule(module: Json | undefined): Generator<StoredObject> {
  for (const resource of listOf(child(module, 'resources'))) {
    const [values, mask] = [child(resource, 'values'), child(resource, 'sensitive_values')]
    yield { type: String(child(resource, 'type')), values, mask }
  }
  for (const inner of listOf(child(module, 'child_modules'))) yield* objectsOfModule(inner)
}

function* objectsOfChanges(plan: JsonObject): Generator<StoredObject> {
  for (const entry of listOf(plan.resource_changes)) {
    const change = child(entry, 'change')
    for (const side of ['before', 'after']) {
      const [values, mask] = [child(change, side), child(change, `${side}_sensitive`)]
      yield { type: String(child(entry, 'type')), values, mask }
    }
  }
}

/** Where a resource such as `random_password` or `vault_generic_secret` keeps its secret. */
const PAYLOADS = ['result', 'value', 'data', 'content', 'plaintext']

/** Older engines leave a provider's own marks out of the state, so the type has to tell. */
function learnPayloads(secrets: Secrets, { type, values }: StoredObject): void {
  const holdsSecret =
    isSuspect(hintOfName(type)) ||
    /secret|sensitive/.test(type) ||
    child(values, 'type') === 'SecureString'
  for (const name of PAYLOADS) {
    const payload = child(values, name)
    if (holdsSecret) secrets.mark(payload, name)
    else if (typeof payload === 'string' && looksGenerated(payload) && !isIdentifier(payload)) {
      secrets.suspect(payload)
    }
  }
}

function learnObject(secrets: Secrets, object: StoredObject): void {
  const { values, mask, marked = [] } = object
  learnValue(secrets, { values }, [{ values: mask }, undefined])
  for (const [name, value] of marked.flatMap((one) => Object.entries(one as JsonObject))) {
    secrets.mark(value, name)
  }
  learnInside(secrets, values)
  learnPayloads(secrets, object)
}

/** Takes a state file, or what `show -json` prints for a state or a plan. No state is an empty text. */
export function learnFromState(secrets: Secrets, text: string): void {
  if (text.trim() === '') return
  const document = embeddedJson(text)
  if (!isObject(document)) throw new ReviewError('The state is not valid JSON.')
  const shown = document.values ?? child(document.prior_state, 'values')
  const objects = [
    ...objectsOfStateFile(document),
    ...objectsOfModule(child(shown, 'root_module')),
    ...objectsOfChanges(document),
  ]
  for (const { values } of objects) notePlainValue(secrets, values)
  for (const object of objects) learnObject(secrets, object)
  for (const [name, variable] of Object.entries(
    isObject(document.variables) ? document.variables : {},
  )) {
    const isSensitive = valueAt(document.configuration, [
      'root_module',
      'variables',
      name,
      'sensitive',
    ])
    secrets.learnFromVariable(name, child(variable, 'value'), isSensitive === true)
  }
  const outputs = document.outputs ?? child(shown, 'outputs')
  for (const [name, output] of Object.entries(isObject(outputs) ? outputs : {})) {
    if (child(output, 'sensitive')) secrets.mark(child(output, 'value'), name)
    else learnInside(secrets, child(output, 'value'), name)
  }
}
