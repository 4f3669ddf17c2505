// Which provider configuration a resource uses, and so which account, region or cluster it reaches.
import type { Step } from '../plan/address'
import type { Configuration } from './configuration'
import { blocksOf } from './module'
import { type Block, type Expression, literalOf, squeeze } from './syntax'

interface ProviderChoice {
  /** `aws`, or `aws.replica`. */
  name: string
  block: Block | undefined
}

function nameIn(expression: Expression): string {
  if (expression.kind === 'index') return `${nameIn(expression.of)}.${nameIn(expression.key)}`
  if (expression.kind === 'name') return expression.name
  return expression.kind === 'literal' ? String(expression.value) : ''
}

/** What the caller calls the provider that its module calls `name`. */
function passedAs(call: Block | undefined, name: string): string {
  const passed = call?.attributes.get('providers')?.expression
  const entries = passed?.kind === 'object' ? passed.entries : []
  const entry = entries.find(([inner]) => nameIn(inner) === name)
  return entry ? nameIn(entry[1]) : name
}

/** The provider configuration that a resource uses, followed out through the `providers` of module calls. */
export function providerOf(
  configuration: Configuration,
  address: Step[],
): ProviderChoice | undefined {
  const resource = configuration.block(address)
  if (!resource?.file) return undefined
  let name = resource.attributes.get('provider')?.text ?? resource.labels[0]?.split('_')[0] ?? ''
  for (let depth = address.length - 1; depth >= 0; depth--) {
    const [type, alias] = name.split('.')
    const providers = blocksOf(configuration.module(address.slice(0, depth))?.source, 'provider')
    const block = providers.find(
      (provider) => provider.labels[0] === type && literalOf(provider, 'alias') === alias,
    )
    if (block) return { name, block }
    if (depth > 0) name = passedAs(configuration.block(address.slice(0, depth)), name)
  }
  return { name, block: undefined }
}

/** What decides the account, region or cluster that a provider configuration reaches. */
export function destinationOf({ block }: ProviderChoice, ignored: string[]): string {
  const attributes = [...(block?.attributes ?? [])].map(([name, { text }]) => [name, text] as const)
  const blocks = (block?.blocks ?? []).map(({ type, text }) => [type, text] as const)
  return [...attributes, ...blocks]
    .filter(([name]) => !['alias', 'default_tags', ...ignored].includes(name))
    .map(([name, text]) => `${name}=${squeeze(text)}`)
    .sort()
    .join()
}

/** A resource in the configuration of one commit. */
interface Resource {
  configuration: Configuration
  address: Step[]
}

/** `ignored` are settings such as `region`, where the objects' own values already say it. */
export function reachesElsewhere(a: Resource, b: Resource, ignored: string[] = []): boolean {
  const [before, after] = [a, b].map((one) => providerOf(one.configuration, one.address))
  if (!before || !after || before.name === after.name) return false
  return destinationOf(before, ignored) !== destinationOf(after, ignored)
}

const aliased = new WeakMap<Configuration, Set<string>>()

/** Whether the plan's own summary shows a second configuration of a type's provider. */
export function usesSeveralProviders(configuration: Configuration, type: string): boolean {
  const providerIn = (name: string): string => name.slice(0, name.indexOf('_'))
  const providers = aliased.getOrInsertComputed(configuration, () => {
    const resources = configuration.modules().flatMap(({ summary }) => summary?.resources ?? [])
    const hasAlias = (resource: object): boolean =>
      'provider_config_key' in resource &&
      /(?:^|:)[\w-]+\.[\w-]+$/.test(String(resource.provider_config_key))
    return new Set(resources.filter(hasAlias).map((resource) => providerIn(resource.type)))
  })
  return providers.has(providerIn(type))
}
