import { basename } from '../common/paths'
import { formatSteps, parseAddress, withoutKeys } from '../plan/address'
import { RULES, type RuleName, type Severity } from '../rules/catalog'
import type { PolicySettings } from './schema'

export interface StackName {
  name: string
  directory: string
}

export const asList = (value: string | string[] | undefined): string[] => [value ?? []].flat()

/** Only `*` is special. A path glob would misread the brackets, quotes and slashes of instance keys. */
function matcher(patterns: string | string[] | undefined): (texts: () => string[]) => boolean {
  const sources = asList(patterns).map((pattern) => pattern.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, '.*'))
  const expression = new RegExp(`^(?:${sources.join('|')})$`, 's')
  return (texts) => sources.length > 0 && texts().some((text) => expression.test(text))
}

/** The whole address, any module around it and the resource alone, each with and without keys. */
function spellings(address: string): string[] {
  const steps = parseAddress(address)
  const parts = [...steps.map((_, at) => steps.slice(0, at + 1)), steps.slice(-1)]
  return parts.flatMap((part) => [formatSteps(part), withoutKeys(part)])
}

const namesOf = ({ name, directory }: StackName): string[] => (name === directory ? [name, basename(directory)] : [name])

export class Policy {
  readonly gate: 'all' | 'data'
  readonly hide: string[]
  readonly approvers: 'writers' | 'others' | string[]
  private readonly protects
  private readonly observes
  private readonly allowances

  constructor(private readonly settings: PolicySettings = {}) {
    this.gate = settings.gate ?? 'all'
    this.hide = asList(settings.hide)
    this.approvers = settings.approvers ?? 'writers'
    this.protects = matcher(settings.protect)
    this.observes = matcher(settings.observe)
    this.allowances = (settings.allow ?? []).map((entry) => ({
      ...entry,
      matches: matcher(entry.match),
      inStack: matcher(entry.stacks ?? '*'),
    }))
  }

  /** For a policy that cannot be trusted to loosen anything: only what it makes stricter. */
  static tightening({ protect, rules = {}, approvers }: PolicySettings): Policy {
    const isStricter = ([rule, severity]: [string, string]): boolean =>
      severity === 'error' || (severity === 'warning' && RULES[rule as RuleName].severity === 'notice')
    return new Policy({ protect, approvers, rules: Object.fromEntries(Object.entries(rules).filter(isStricter)) })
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

  allowance(stack: StackName, address: string, action: 'destroy' | 'replace'): { reason?: string } | undefined {
    return this.allowances.find(
      ({ actions, matches, inStack }) =>
        (actions?.includes(action) ?? true) && inStack(() => namesOf(stack)) && matches(() => spellings(address)),
    )
  }
}
