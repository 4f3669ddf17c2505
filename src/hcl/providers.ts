import type { Step } from '../plan/address'
import type { Configuration } from './configuration'
import { blocksOf } from './module'
import { type Block, type Expression, literalOf, squeeze } from './syntax'

export interface ProviderChoice {
  /** `aws`, or `aws.replica`. */
  name: string
  block: Block | undefined
}

function nameIn(expression: Expression): string {
  if (expression.kind === 'index') return `${nameIn(expression.of)}.${nameIn(expression.key)}`
  return expression.kind === 'name'
    ? expression.name
    : expression.kind === 'literal'
      ? String(expression.value)
      : ''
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
    const passed =
      depth > 0
        ? configuration.block(address.slice(0, depth))?.attributes.get('providers')?.expression
        : undefined
    const entry =
      passed?.kind === 'object'
        ? passed.entries.find(([inner]) => nameIn(inner) === name)
        : undefined
    if (entry) name = nameIn(entry[1])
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
