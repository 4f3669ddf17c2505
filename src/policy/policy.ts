// The policy of the configuration file, as questions about a stack or an address.
import { asList } from '../common/collections'
import { basename } from '../common/paths'
import { letsAuthorsApprove } from '../config/policy'
import type { PolicySettings } from '../config/policy-schema'
import { type RuleName, type Severity } from '../config/rules'
import { formatKey, parseAddress } from '../plan/address'

/** What the policy and the approvals know a stack by. */
export interface StackName {
  name: string
  directory: string
}

/** Who may approve: anyone with write access, anyone but the author, or these logins and teams. */
export type Approvers = 'writers' | 'others' | string[]

/** The texts are only worked out where there is a pattern to try them on. */
type Matcher = (texts: () => string[]) => boolean

/** Only `*` is special. A path glob would misread the brackets, quotes and slashes of instance keys. */
function matcher(patterns: string | string[] | undefined): Matcher {
  const sources = asList(patterns).map((pattern) =>
    pattern.split(/\*+/).map(RegExp.escape).join('.*'),
  )
  const expression = new RegExp(`^(?:${sources.join('|')})$`, 's')
  return (texts) => sources.length > 0 && texts().some((text) => expression.test(text))
}

/**
 * The whole address, each module around it and the resource alone. Each key may be there or not,
 * so `module.db["prod"].aws_db_instance.this` is one spelling of that block's `this[0]`.
 */
function spellings(address: string): string[] {
  const found: string[] = []
  let prefixes = ['']
  let last: string[] = []
  for (const { block, key } of parseAddress(address)) {
    last = key === undefined ? [block] : [block, block + formatKey(key)]
    const upToHere = prefixes.flatMap((prefix) => last.map((step) => prefix + step))
    found.push(...upToHere)
    prefixes = upToHere.map((spelling) => `${spelling}.`)
  }
  return [...found, ...last]
}

/** The stack `envs/prod` also answers to `prod`. */
function namesOf({ name, directory }: StackName): string[] {
  return name === directory ? [name, basename(directory)] : [name]
}

/** A key of the override takes the place of the one before it, and `rules` does so rule by rule. */
function overridden(before: PolicySettings, override: PolicySettings): PolicySettings {
  const given = Object.entries(override).filter(([, value]) => value !== undefined)
  return { ...before, ...Object.fromEntries(given), rules: { ...before.rules, ...override.rules } }
}

export class Policy {
  readonly gate: 'all' | 'data'
  readonly hide: string[]
  readonly approvers: Approvers
  readonly protectsAnything: boolean
  private readonly protects: Matcher
  private readonly observes: Matcher
  private readonly allowances

  constructor(readonly settings: PolicySettings = {}) {
    this.gate = settings.gate ?? 'all'
    this.hide = asList(settings.hide)
    this.approvers = settings.approvers ?? 'writers'
    this.protectsAnything = asList(settings.protect).length > 0
    this.protects = matcher(settings.protect)
    this.observes = matcher(settings.observe)
    this.allowances = (settings.allow ?? []).map((entry) => ({
      ...entry,
      matches: matcher(entry.match),
      inStack: matcher(entry.stacks ?? '*'),
    }))
  }

  /**
   * Whether something that nobody has seen could be protected, or lie in a stack with approvers of
   * its own. A policy for one stack has no overrides left.
   */
  get guardsAnything(): boolean {
    return this.protectsAnything || !letsAuthorsApprove({ overrides: this.settings.overrides })
  }

  /** This policy with the overrides that match the stack. */
  forStack(stack: StackName): Policy {
    const { overrides = [], ...general } = this.settings
    const matching = overrides.filter((entry) => matcher(entry.stacks)(() => namesOf(stack)))
    return overrides.length === 0 ? this : new Policy(matching.reduce(overridden, general))
  }

  severityOf(rule: RuleName): Severity | 'off' | undefined {
    return this.settings.rules?.[rule]
  }

  isProtected(address: string): boolean {
    return this.protects(() => spellings(address))
  }

  isObserved(stack: StackName): boolean {
    return this.observes(() => namesOf(stack))
  }

  /** The entry of `allow` under which this needs no approval. */
  allowance(
    stack: StackName,
    address: string,
    action: 'destroy' | 'replace',
  ): { reason?: string } | undefined {
    return this.allowances.find(
      ({ actions, matches, inStack }) =>
        (actions?.includes(action) ?? true) &&
        inStack(() => namesOf(stack)) &&
        matches(() => spellings(address)),
    )
  }
}
