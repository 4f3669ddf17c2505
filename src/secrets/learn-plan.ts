// Collects the secrets of a plan before anything is shown, since their copies carry no mark.
import type { RawModule } from '../plan/format'
import {
  child,
  forEachPart,
  isObject,
  type Json,
  type JsonObject,
  marksAnything,
  sameJson,
} from '../plan/json'
import type { Plan, ValueChange } from '../plan/plan'
import { isGzip } from './decode'
import { hintFor, isSecretUnder } from './hints'
import { isIdentifier, isWordy } from './looks'
import { type Hint } from './names'
import { findPatterns } from './patterns'
import { learnEarlierValues } from './rotations'
import type { Secrets } from './secrets'
import { textsOf } from './spans'
import { refuseDeepNesting } from './walk'

/** Providers do not mark the digests that they compute from a secret. */
const DIGEST_NAME = /md5|sha\d|hash|digest|checksum|etag/
const SHORTEST_DIGEST = 24

/** Learns what the masks mark in a value, and what stands under a secret's name. */
export function learnValue(
  secrets: Secrets,
  value: Json | undefined,
  masks: [Json | undefined, Json | undefined],
  inherited?: Hint,
  depth = 0,
): void {
  if (typeof value !== 'object' || value === null) return
  refuseDeepNesting(depth)
  // This loop runs for every value in the plan, so it makes no calls that it can avoid.
  const [mask, otherMask] = masks as [JsonObject | undefined, JsonObject | undefined]
  forEachPart(value, (item, key) => {
    if (!item || item === true) return
    const inner = mask?.[key]
    const otherInner = otherMask?.[key]
    const hint = hintFor(value, key, inherited)
    if (inner === true || otherInner === true) secrets.mark(item, String(key), hint)
    else if (typeof item === 'object')
      learnValue(secrets, item, [inner, otherInner], hint, depth + 1)
    else if (hint && isSecretUnder(hint, item)) secrets.suspect(String(item))
  })
}

/** Learns the secrets that names give away inside documents and scripts. */
export function learnInside(secrets: Secrets, value: Json | undefined, name = ''): void {
  for (const { value: leaf, text, hint, isEncoded } of secrets.leaves(value, name)) {
    if (isSecretUnder(hint, leaf)) secrets.suspect(text)
    if (isEncoded) continue
    for (const found of textsOf(text, findPatterns(text))) {
      if (!isWordy(found) || /\d/.test(found)) secrets.suspect(found)
    }
  }
}

/** Opening every document of a large plan would be slow, and few of them speak of a secret. */
const SPEAKS_OF_SECRET = /passw|PASSW|Passw|_TOKEN|_SECRET|_KEY/

function learnFromTexts(secrets: Secrets, value: Json | undefined): void {
  if (Array.isArray(value)) {
    for (const item of value) learnFromTexts(secrets, item)
  } else if (typeof value === 'object') {
    for (const key in value) learnFromTexts(secrets, value[key])
  } else if (typeof value === 'string' && value.length > 20) {
    if (isGzip(value) || SPEAKS_OF_SECRET.test(value)) learnInside(secrets, value)
  }
}

function learnDigests(secrets: Secrets, values: JsonObject): void {
  for (const name in values) {
    const value = values[name]
    if (typeof value !== 'string' || value.length < SHORTEST_DIGEST) continue
    const isDigest =
      DIGEST_NAME.test(name) || (name === 'id' && /^(?!\d+$)[\da-f]{32,}$/.test(value))
    // That of a public key is public, and an id that is part of an ARN names the object.
    const isPublic = name.includes('public') || String(values.arn).includes(value)
    if (isDigest && !isPublic) secrets.suspect(value)
  }
}

/** A mark on either side covers both: dropping `sensitive()` does not make the value public. */
export function learnFromChange(secrets: Secrets, change: ValueChange): void {
  const { action, before, after, beforeMask, afterMask } = change
  for (const side of sameJson(before, after) ? [before] : [before, after]) {
    if (beforeMask === true || afterMask === true) secrets.mark(side, '')
    else learnValue(secrets, side, [beforeMask, afterMask])
    if (action !== 'none') learnFromTexts(secrets, side)
  }
  if (isObject(before) && marksAnything(beforeMask)) learnDigests(secrets, before)
}

export function learnFromVariable(
  secrets: Secrets,
  name: string,
  value: Json | undefined,
  isSensitive: boolean | undefined,
): void {
  if (isSensitive) return secrets.declare(value, name)
  for (const leaf of secrets.leaves(value, name)) {
    if (!isSecretUnder(leaf.hint, leaf.value)) continue
    // Calling a variable `db_password` says as much as `sensitive = true` does.
    if (leaf.hint === 'secret' && leaf.depth === 0) secrets.declare(leaf.value, leaf.name)
    else secrets.suspect(leaf.text)
  }
}

function learnFromModule(
  secrets: Secrets,
  module: RawModule | undefined,
  inputs?: JsonObject,
): void {
  for (const [name, variable] of Object.entries(module?.variables ?? {})) {
    const isSensitive = variable.sensitive || variable.ephemeral
    learnFromVariable(secrets, name, variable.default, isSensitive)
    learnFromVariable(secrets, name, child(inputs?.[name], 'constant_value'), isSensitive)
  }
  for (const [name, output] of Object.entries(module?.outputs ?? {})) {
    if (output.sensitive) secrets.declare(output.expression?.constant_value, name)
  }
  for (const call of Object.values(module?.module_calls ?? {})) {
    learnFromModule(secrets, call.module, call.expressions)
  }
}

/**
 * Some providers mark every `value`, though the object itself says that it is none: an SSM parameter
 * of type `String`, or an HCP Terraform variable with `sensitive = false`.
 */
export function notePlainValue(secrets: Secrets, values: Json | undefined): void {
  if (!isObject(values) || typeof values.value !== 'string') return
  const { type, sensitive, value } = values
  if (type !== 'String' && type !== 'StringList' && sensitive !== false) return
  // People do keep passwords in plain parameters.
  if (isSecretUnder(hintFor(values, 'value'), value)) return
  const items = value.split(',')
  if (!items.every((item) => isWordy(item) || isIdentifier(item))) return
  for (const plain of [value, ...items]) secrets.plain.add(plain)
}

/** `random_id` gives the same bytes in several spellings, and marks none of them. */
function learnRandomIds(secrets: Secrets, { changes }: Plan): void {
  for (const { type, before } of changes) {
    if (type !== 'random_id' || !before) continue
    const spellings = ['id', 'hex', 'dec', 'b64_std', 'b64_url'].map((name) => before[name] ?? '')
    if (spellings.some((spelling) => secrets.known.has(String(spelling)))) {
      for (const spelling of spellings) secrets.suspect(String(spelling))
    }
  }
}

function learnFromOutputs(secrets: Secrets, { outputs, priorOutputs }: Plan): void {
  for (const [name, { before, after, beforeMask, afterMask }] of outputs) {
    const masks: [Json, Json] = [{ [name]: beforeMask }, { [name]: afterMask }]
    for (const side of [before, after]) learnValue(secrets, { [name]: side }, masks)
  }
  for (const [name, output] of Object.entries(priorOutputs ?? {})) {
    if (output.sensitive) secrets.mark(output.value, name)
  }
}

export function learnFromPlan(secrets: Secrets, plan: Plan): void {
  const changes = [...plan.changes, ...plan.drift]
  const stateOnly = plan.state.filter((object) => !plan.byAddress.has(object.address))
  for (const { before, after } of changes) {
    notePlainValue(secrets, before)
    notePlainValue(secrets, after)
  }
  for (const { values } of stateOnly) notePlainValue(secrets, values)

  for (const change of changes) learnFromChange(secrets, change)
  for (const { values, mask } of stateOnly)
    learnValue(secrets, { values }, [{ values: mask }, undefined])
  learnFromOutputs(secrets, plan)
  for (const [name, value] of Object.entries(plan.variables)) {
    learnFromVariable(secrets, name, value, plan.configuration?.variables?.[name]?.sensitive)
  }
  learnFromModule(secrets, plan.configuration)

  learnEarlierValues(secrets, [...plan.changes, ...plan.outputs.values()])
  learnRandomIds(secrets, plan)
}
