// Edits a private copy of a reader so that it sees other stacks' planned outputs in place of the applied ones.
import { groupBy } from '../../common/collections'
import { ReviewError } from '../../common/errors'
import { join, leavesRoot } from '../../common/paths'
import type { Tree } from '../../git/tree'
import type { CalledModule } from '../../hcl/configuration'
import { isObject, type Json, stringifyExact } from '../../plan/json'
import { objectOf, quote, toHcl } from './hcl'
import { type Link, type Producer, usesOf } from './links'
import { REMOTE_STATE } from './outputs'

type Dependency = Extract<Link, { kind: 'dependency' }>
type RemoteState = Exclude<Link, Dependency>

/** The time is not known until apply, and neither is the type of what this makes of it. */
const UNKNOWN = 'jsondecode(timestamp())'
const PLACEHOLDER = 'known-after-apply'

class Edits {
  readonly files = new Map<string, string>()

  constructor(private readonly tree: Tree) {}

  edit(file: string, change: (text: string) => string): void {
    const text = this.files.get(file) ?? this.tree.read(file)?.replaceAll('\r\n', '\n') ?? ''
    this.files.set(file, change(text))
  }
}

/** The outputs that a stack will have. With `applied`, unchanged ones come from there and keep their exact types. */
function plannedOutputs({ outputs }: Producer, applied?: string): string {
  const kept = [...outputs].filter(
    ([, output]) => !output.isRemoved && (output.isChanged || !applied),
  )
  const planned = objectOf(
    kept.map(([name, output]) => [name, toHcl({ ...output, value: output.after }, () => UNKNOWN)]),
  )
  if (!applied) return planned
  const removed = [...outputs].filter(([, output]) => output.isRemoved).map(([name]) => quote(name))
  return `merge({ for name, value in ${applied} : name => value if !contains([${removed.join(', ')}], name) }, ${planned})`
}

/**
 * One instance of a block, with the outputs exchanged if it reads a state that changes. Instances
 * are told apart by their settings, since the module around them may be called more than once.
 */
function exchangedInstance(instance: string, links: RemoteState[]): string {
  const own = `nonsensitive(sensitive(jsonencode([${instance}.backend, ${instance}.config, ${instance}.workspace])))`
  const choices = links.flatMap((link) => {
    if (link.kind !== 'read') return []
    const { backend = null, config = null, workspace = null } = link.values
    const key = `jsonencode(jsondecode(${quote(stringifyExact([backend, config, workspace]))}))`
    return [`{ (${key}) = ${plannedOutputs(link.producer, `${instance}.outputs`)} }`]
  })
  const outputs = `merge({ (${own}) = ${instance}.outputs }, ${choices.join(', ')})[${own}]`
  return `merge(${instance}, { outputs = merge(${instance}.defaults, ${outputs}) })`
}

/** What stands for a whole `terraform_remote_state` block. */
function exchangedBlock(module: CalledModule, name: string, links: RemoteState[]): string {
  const block = REMOTE_STATE + name
  const attributes = module.source.declared.get(block)?.attributes
  const [first] = links
  if (first?.kind === 'written') {
    const defaults = attributes?.get('defaults')?.text ?? '{}'
    return `{ outputs = merge(${defaults}, ${plannedOutputs(first.producer)}) }`
  }
  const one = exchangedInstance('one', links)
  if (attributes?.has('for_each')) return `{ for key, one in ${block} : key => ${one} }`
  return attributes?.has('count')
    ? `[for one in ${block} : ${one}]`
    : exchangedInstance(block, links)
}

/** Points each use of a block at a local value. Unlike a state file, that can hold what is not known yet. */
function exchangeRemoteState(edits: Edits, links: [RemoteState, ...RemoteState[]]): void {
  const [{ module, name, kind }] = links
  const { location, source } = module
  if (location === undefined || leavesRoot(location) || source.files.length === 0) {
    throw new ReviewError(`the module that reads ${REMOTE_STATE}${name} is not in the checkout`)
  }
  const local = `planward_${name}`
  for (const file of source.files) {
    edits.edit(file, (text) => text.replace(usesOf(REMOTE_STATE + name), `local.${local}`))
  }
  const value = exchangedBlock(module, name, links)
  edits.edit(
    join(location, 'zzz_planward_outputs.tf'),
    (text) => `${text}locals {\n  ${local} = ${value}\n}\n`,
  )
  if (kind === 'read') return
  // The other stack may have no state yet, and then reading it fails.
  const switchedOff = `data "terraform_remote_state" "${name}" {\n  count = 0\n}\n`
  edits.edit(join(location, 'zzz_planward_outputs_override.tf'), (text) => text + switchedOff)
}

/** Terragrunt passes only known values on. This one differs from the applied one, and keeps its shape. */
function otherThan(before: Json | undefined): Json {
  if (typeof before === 'string') return `${before}-${PLACEHOLDER}`
  if (typeof before === 'number') return before + 1
  if (typeof before === 'boolean') return !before
  if (Array.isArray(before)) return before.length > 0 ? before.map(otherThan) : [PLACEHOLDER]
  if (!isObject(before)) return PLACEHOLDER
  return Object.fromEntries(Object.entries(before).map(([key, value]) => [key, otherThan(value)]))
}

function mockOutputs({ producer, block }: Dependency): string {
  const mocks = block.attributes.get('mock_outputs')?.text
  const standIn = (before: Json | undefined): string => toHcl({ value: otherThan(before) }, standIn)
  const kept = [...producer.outputs].filter(([, output]) => !output.isRemoved)
  return objectOf(
    kept.map(([name, output]) => {
      const value = toHcl({ ...output, value: output.after }, standIn)
      // Only the unit's own mock shows the shape of an output that has never had a value.
      const isUnseen = output.unknown === true && (output.before ?? null) === null
      return [name, mocks && isUnseen ? `try((${mocks})[${quote(name)}], ${value})` : value]
    }),
  )
}

/** Has Terragrunt take the planned outputs as mocks, without asking the other unit. */
function exchangeDependency(edits: Edits, link: Dependency): void {
  const { block, name } = link
  const kept = ['config_path', 'enabled'].flatMap((argument) => {
    const written = block.attributes.get(argument)
    return written ? [`${argument} = ${written.text}`] : []
  })
  const body = ['', ...kept, 'skip_outputs = true', `mock_outputs = ${mockOutputs(link)}`, ''].join(
    '\n',
  )
  edits.edit(block.file ?? '', (text) => {
    const header = text.search(
      new RegExp(`^\\s*dependency\\s+"?${RegExp.escape(name)}"?\\s*\\{`, 'm'),
    )
    const start = header < 0 ? -1 : text.indexOf(block.text, header)
    if (start < 0) throw new ReviewError(`the dependency ${name} is not written as a block of HCL`)
    return text.slice(0, start) + body + text.slice(start + block.text.length)
  })
}

/** The files to lay over a copy of the repository. Throws where a link cannot be redirected. */
export function overlayFor(links: Link[], tree: Tree): Map<string, string> {
  const edits = new Edits(tree)
  for (const link of links) if (link.kind === 'dependency') exchangeDependency(edits, link)
  const states = links.filter((link) => link.kind !== 'dependency')
  for (const group of groupBy(
    states,
    ({ module, name }) => `${module.location} ${name}`,
  ).values()) {
    exchangeRemoteState(edits, group)
  }
  return edits.files
}
