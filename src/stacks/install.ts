// Which programs a workflow must install for a stack, and in which versions.
import { join } from '../common/paths'
import type { Layout } from './layout'
import type { RootModule } from './root-module'
import type { PinnedVersion, Stack } from './stack'

export const LATEST = 'latest'
/** Version managers also take words, such as `min-required`, that setup actions do not. */
const NUMBERED = /^\d+(?:\.\d+){0,2}(?:-[\w.]+)?$/
const WHOLE = /^\d+\.\d+\.\d+(?:-[\w.]+)?$/
const CONSTRAINT = /^(~>|[<>]=?|!?=)?\s*v?(\d+(?:\.\d+){0,2})$/

/** One of Terraform's constraints in npm's notation. `~> 1.9` allows 1.10, and `~> 1.9.0` does not. */
function toRange(constraint: string): string | undefined {
  const [, operator = '=', version] = CONSTRAINT.exec(constraint.trim()) ?? []
  if (version === undefined || operator === '!=') return undefined
  const parts = version.split('.')
  if (operator === '~>') return `${parts.length === 3 ? '~' : '^'}${version}`
  const whole = [...parts, '0', '0'].slice(0, 3).join('.')
  return operator === '=' ? whole : `${operator}${whole}`
}

/** What `required_version` allows, as setup actions take it. Undefined where the latest 1.x will do. */
export function rangeOf(requiredVersions: string[]): string | undefined {
  const constraints = requiredVersions.flatMap((version) => version.split(','))
  const ranges = new Set(constraints.flatMap((constraint) => toRange(constraint) ?? []))
  const allowsLatest = (range: string): boolean => /^(?:>|\^1\b|<=?[2-9])/.test(range)
  return ranges.values().every(allowsLatest) ? undefined : [...ranges].join(' ')
}

function usesTofu({ tool, versions, directory, unitSource }: Stack, layout: Layout): boolean {
  if (tool === 'tofu' || tool === 'terraform') return tool === 'tofu'
  const folder = unitSource ?? directory
  const texts = layout.rootModule(folder).texts()
  if (texts.keys().some((name) => /\.tofu(?:\.json)?$/.test(name))) return true
  const lock = layout.survey.tree.read(join(folder, '.terraform.lock.hcl')) ?? ''
  if ([lock, ...texts.values()].some((text) => /"[\w.]*opentofu\.org\//.test(text))) return true
  // Of two pins, the one in the deeper folder is the stack's own.
  const depthOf = (pin?: PinnedVersion): number => pin?.file.split('/').length ?? 0
  return depthOf(versions?.tofu) > depthOf(versions?.terraform)
}

/** A version file decides, or else `required_version`. */
function engineVersion(pin: PinnedVersion | undefined, root: RootModule): string {
  if (pin && NUMBERED.test(pin.version)) return pin.version
  return rangeOf(root.requiredVersions()) ?? LATEST
}

export function programsToInstall(stack: Stack, layout: Layout): Stack['install'] {
  const { directory, unitSource, versions = {}, generatedBy } = stack
  const engine = usesTofu(stack, layout) ? 'tofu' : 'terraform'
  const unit = layout.survey.unit(directory, unitSource)
  const root = layout.rootModule(unit?.sourceDirectory ?? unitSource ?? directory)
  const programs = { [engine]: engineVersion(versions[engine], root) }
  if (!unit && generatedBy === undefined) return programs
  const terragrunt = versions.terragrunt?.version ?? ''
  return { ...programs, terragrunt: WHOLE.test(terragrunt) ? terragrunt : LATEST }
}
