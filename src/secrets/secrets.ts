import { sha256 } from '../common/bytes'
import type { RawModule } from '../plan/format'
import {
  child,
  embeddedJson,
  EXACT_NUMBER,
  isObject,
  type Json,
  type JsonObject,
  marksAnything,
  stringsIn,
} from '../plan/json'
import type { Plan, ValueChange } from '../plan/plan'
import { decode, type Decoded } from './decode'
import type { Hint } from './hints'
import { merged, SENSITIVE, type Span } from './spans'
import { refuseDeepNesting } from './walk'
import { earlierValues } from './rotations'
import { hidePatterns, hideTokens, isSecretName, isSetting } from './secret-names'
import { SecretSet } from './secret-set'

/** Providers do not mark the digests that they compute from a secret. */
const DIGEST_NAME = /md5|sha\d|hash|digest|checksum|etag/
const SHORTEST_WORTH_HIDING = 8

/** Every secret that one stack's review has come across. All text that leaves the review passes through here. */
export class Secrets {
  private readonly all = new SecretSet()
  /** What people declared secret, as opposed to what a provider marks whatever it holds, such as any SSM parameter. */
  private readonly declared = new SecretSet()
  /** Secrets from variables and the environment, which people rotate. */
  private readonly given = new Set<string>()
  private readonly secretNames = new Map<string, boolean>()

  /** Both sides of a diff mostly hold the same texts. */
  private readonly withoutPatterns = new Set<string>()

  declare(value: Json | undefined): void {
    this.addWhole(value, 0, true)
    for (const text of stringsIn(value)) this.given.add(text)
  }

  learnFromEnvironment(environment: Record<string, string | undefined>): void {
    for (const [name, value = ''] of Object.entries(environment)) {
      const isPlace =
        name === 'PWD' ||
        name === 'OLDPWD' ||
        (/(?:_FILE|_CREDENTIALS)$/.test(name) && /^(?:\/|\w:\\)/.test(value))
      if (!isPlace && value.length >= 4 && !isSetting(value) && isSecretName(name.toLowerCase()))
        this.declare(value)
    }
  }

  learnFromPlan(plan: Plan): void {
    for (const change of plan.changes) this.learnFromChange(change)
    for (const change of plan.drift) this.learnFromChange(change)
    for (const [name, output] of plan.outputs)
      this.learnFromChange(this.hasSecretName(name) ? { ...output, beforeMask: true } : output)
    for (const object of plan.state)
      if (!plan.byAddress.has(object.address)) this.learn(object.values, object.mask, undefined, 0)
    for (const output of Object.values(plan.priorOutputs ?? {}))
      if (output.sensitive) this.addWhole(output.value, 0, false)
    for (const [name, value] of Object.entries(plan.variables))
      this.learnFromVariable(name, value, plan.configuration?.variables?.[name]?.sensitive)
    this.learnFromConfiguration(plan.configuration)
    const given = [...this.given].filter((secret) => secret.length >= SHORTEST_WORTH_HIDING)
    for (const { action, before, after } of given.length > 0
      ? [...plan.changes, ...plan.outputs.values()]
      : [])
      if (action !== 'none')
        for (const earlier of earlierValues(given, before, after)) this.all.add(earlier)
    // `random_id` gives the same bytes in several spellings and marks none of them.
    for (const { type, before } of plan.changes) {
      const spellings =
        type === 'random_id'
          ? ['id', 'hex', 'dec', 'b64_std', 'b64_url'].map((name) => String(before?.[name] ?? ''))
          : []
      if (spellings.some((spelling) => this.all.has(spelling)))
        for (const spelling of spellings) this.all.add(spelling)
    }
  }

  learnFromVariable(name: string, value: Json | undefined, sensitive: boolean | undefined): void {
    if (sensitive) return this.declare(value)
    this.learn({ [name]: value }, undefined, undefined, 0)
    for (const text of stringsIn(value)) if (this.all.has(text)) this.given.add(text)
  }

  /** A mark on either side covers both: dropping `sensitive()` does not make the value public. */
  learnFromChange({ before, after, beforeMask, afterMask }: ValueChange): void {
    this.learn(before, beforeMask, afterMask, 0)
    this.learn(after, beforeMask, afterMask, 0)
    if (!isObject(before) || !marksAnything(beforeMask)) return
    for (const name in before) {
      const value = before[name]
      if (typeof value !== 'string' || value.length < 24) continue
      if (DIGEST_NAME.test(name) || (name === 'id' && /^[\da-f]{32,}$/.test(value)))
        this.all.add(value)
    }
  }

  private learnFromConfiguration(module: RawModule | undefined, inputs?: JsonObject): void {
    for (const [name, variable] of Object.entries(module?.variables ?? {})) {
      this.learnFromVariable(name, variable.default, variable.sensitive || variable.ephemeral)
      this.learnFromVariable(name, child(inputs?.[name], 'constant_value'), variable.sensitive)
    }
    for (const output of Object.values(module?.outputs ?? {}))
      if (output.sensitive) this.declare(output.expression?.constant_value)
    for (const call of Object.values(module?.module_calls ?? {}))
      this.learnFromConfiguration(call.module, call.expressions)
  }

  private hasSecretName(name: string): boolean {
    return (
      this.secretNames.get(name) ??
      this.secretNames.getOrInsertComputed(name, () => isSecretName(name))
    )
  }

  /** Whether an entry of an object is a secret by its name, or by the name beside it in a list of environment variables. */
  isSecretEntry(object: JsonObject, name: string): boolean {
    const value = object[name]
    if (typeof value !== 'string' || value === '') return false
    const label =
      name === 'value' || name === 'Value' ? (object.name ?? object.Name ?? object.key) : name
    return typeof label === 'string' && this.hasSecretName(label) && !isSetting(value)
  }

  private learn(
    value: Json | undefined,
    mask: Json | undefined,
    otherMask: Json | undefined,
    depth: number,
  ): void {
    if (mask === true || otherMask === true) return this.addWhole(value, depth, false)
    if (typeof value !== 'object' || value === null) return
    refuseDeepNesting(depth)
    const entries = value as JsonObject
    for (const name in entries) {
      const item = entries[name]
      if (item === null || item === '' || typeof item === 'boolean') continue
      if (typeof item === 'string' && this.isSecretEntry(entries, name)) this.all.add(item)
      // This runs for every value in the plan, and a mask here is no longer `true`.
      const inner = mask ? (mask as JsonObject)[name] : undefined
      const otherInner = otherMask ? (otherMask as JsonObject)[name] : undefined
      if (typeof item === 'object' || inner === true || otherInner === true)
        this.learn(item, inner, otherInner, depth + 1)
    }
  }

  private addWhole(value: Json | undefined, depth: number, declared: boolean, shortest = 1): void {
    refuseDeepNesting(depth)
    if (typeof value === 'object' && value !== null) {
      for (const item of Object.values(value)) this.addWhole(item, depth + 1, declared, shortest)
    } else if (
      typeof value === 'string' ||
      (typeof value === 'number' && String(value).length >= 4)
    ) {
      const text = String(value).replace(EXACT_NUMBER, '')
      if (text.length < shortest) return
      this.all.add(text)
      if (declared && text.length >= SHORTEST_WORTH_HIDING) this.declared.add(text)
      // `jsonencode` of a secret is marked as a whole, and any longer string in it may be the reason.
      this.addWhole(embeddedJson(text), depth + 1, declared, SHORTEST_WORTH_HIDING)
    }
  }

  scrub(text: string, hide: (secret: string) => string = () => SENSITIVE): string {
    const rest = this.all.replace(text, hide)
    if (this.withoutPatterns.has(rest)) return rest
    const scrubbed = hidePatterns(rest, hide)
    if (scrubbed === rest) this.withoutPatterns.add(rest)
    return scrubbed
  }

  isKnown(text: string): boolean {
    return this.all.has(text)
  }

  open(text: string): Decoded | undefined {
    return decode(text)
  }

  find(text: string, _hint?: Hint, _isCopy?: (text: string) => boolean): Span[] {
    const found = new Set<string>()
    this.scrub(text, (secret) => (found.add(secret), SENSITIVE))
    const spans: Span[] = []
    for (const secret of found) {
      if (!text.includes(secret)) return [{ start: 0, end: text.length }]
      for (const { index } of text.matchAll(new RegExp(RegExp.escape(secret), 'g')))
        spans.push({ start: index, end: index + secret.length })
    }
    return merged(spans)
  }

  /** Whether a text is one secret from end to end. */
  isSecret(text: string): boolean {
    return this.all.replace(text, () => '') === ''
  }

  /** An instance key is changed only for a declared secret, since approvals and fixes need it exact. */
  scrubKey(key: string): string {
    const hide = (secret: string): string => `(sensitive ${sha256(secret).slice(0, 4)})`
    return key.length < SHORTEST_WORTH_HIDING
      ? key
      : hideTokens(this.declared.replace(key, hide), hide)
  }
}
