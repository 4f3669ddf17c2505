import { asList } from '../common/collections'
import { basename } from '../common/paths'
import type { PolicySettings } from '../config/policy-schema'
import { type RuleName, type Severity } from '../config/rules'
import { formatSteps, parseAddress, withoutKeys } from '../plan/address'

export interface StackName {
  name: string
  directory: string
}

/** Only `*` is special. A path glob would misread the brackets, quotes and slashes of instance keys. */
function matcher(patterns: string | string[] | undefined): (texts: () => string[]) => boolean {
  const sources = asList(patterns).map((pattern) =>
    pattern.split(/\*+/).map(RegExp.escape).join('.*'),
  )
  const expression = new RegExp(`^(?:${sources.join('|')})$`, 's')
  return (texts) => sources.length > 0 && texts().some((text) => expression.test(text))
}

/** The whole address, any module around it and the resource alone, each with and without keys. */
function spellings(address: string): string[] {
  const steps = parseAddress(address)
  const parts = [...steps.map((_, at) => steps.slice(0, at + 1)), steps.slice(-1)]
  return parts.flatMap((part) => [formatSteps(part), withoutKeys(part)])
}

const namesOf = ({ name, directory }: StackName): string[] =>
  name === directory ? [name, basename(directory)] : [name]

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

  severityOf(rule: RuleName): Severity | 'off' | undefined {
    return this.settings.rules?.[rule]
  }

  isProtected(address: string): boolean {
    return this.protects(() => spellings(address))
  }

  isObserved(stack: StackName): boolean {
    return this.observes(() => namesOf(stack))
  }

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
