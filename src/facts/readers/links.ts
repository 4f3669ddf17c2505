// Which stack reads which. The files say where a stack may read another. Once it has been planned,
// the engine has said exactly which states it reads.
import path from 'node:path'
import { unique } from '../../common/collections'
import { fromRoot } from '../../common/paths'
import type { Revisions } from '../../git/revisions'
import type { CalledModule } from '../../hcl/configuration'
import { evaluateArgument } from '../../hcl/evaluate'
import { type BlockInstance, repetitionOf } from '../../hcl/evaluation'
import { type Block, literalOf } from '../../hcl/syntax'
import { unitFileIn } from '../../hcl/terragrunt'
import { fromJson, type Value } from '../../hcl/values'
import type { JsonObject } from '../../plan/json'
import { evaluateStack, readSources, type StackSources } from '../../stacks/sources'
import type { Stack } from '../../stacks/stack'
import { backendIn, workspaceOf } from '../../stacks/state'
import { addressOf, isWhole, mayBeSame, type StateAddress } from './addresses'
import { type Exchange, type Output, REMOTE_STATE, type StateRead } from './outputs'

/** A stack whose plan changes an output. */
export interface Producer {
  stack: Stack
  address: StateAddress
  outputs: Map<string, Output>
  secrets: string[]
}

/** One block through which a stack reads, or may read, changed outputs of another. */
export type Link = {
  producer: Producer
  /** The changed outputs that the reader's code uses. */
  used: string[]
  /** The block's name. */
  name: string
  /** False where the files leave open whether the block reads this producer. */
  isSure: boolean
} & (
  | { kind: 'dependency'; block: Block }
  /** The engine has read the producer's state through an instance with these settings. */
  | { kind: 'read'; module: CalledModule; values: JsonObject }
  /** Only the files say so. */
  | { kind: 'written'; module: CalledModule }
)

/** Where a stack's own state is: as `init` recorded it, or else as its files say. */
export function stateAddress(
  stack: Stack,
  { settings }: Exchange,
  { root, head }: Revisions,
): StateAddress {
  const folder = path.join(root, stack.directory)
  if (settings && !settings.avoidedBackend) {
    const { type, settings: recorded } = settings.backend
    return addressOf(type, fromJson(recorded), settings.workspace, folder)
  }
  const backend = backendIn(head, stack, readSources(head, stack))
  return addressOf(backend?.type, backend?.settings, workspaceOf(stack) ?? 'default', folder)
}

/** Matches each use of a block, such as `dependency.core`, and none of `dependency.core_db`. */
export function usesOf(reference: string): RegExp {
  return new RegExp(`(?<![\\w.-])${RegExp.escape(reference)}(?![\\w-])`, 'g')
}

/** The changed outputs that some code takes from a block. A use that names none, as in `core = ….outputs`, takes all. */
function changedAndUsed(texts: string[], reference: string, { outputs }: Producer): string[] {
  const changed = [...outputs].filter(([, output]) => output.isChanged).map(([name]) => name)
  const named = /(?:\[[^\]]*\])?\.outputs(?:\.([\w-]+)|\["([\w-]+)"\])/
  const pattern = new RegExp(`${usesOf(reference).source}(?:${named.source})?`, 'g')
  const uses = texts.flatMap((text) => [...text.matchAll(pattern)]).map((use) => use[1] ?? use[2])
  return changed.filter((name) => uses.some((use) => use === undefined || use === name))
}

/** One stack's sources, searched for links of each kind. */
class Reader {
  private readonly sources: StackSources
  private readonly folder: string

  constructor(
    private readonly stack: Stack,
    private readonly own: Exchange | undefined,
    private readonly revisions: Revisions,
  ) {
    const installed = (module: string): string | undefined => {
      const folder = own?.settings?.modules.get(module)
      return folder && fromRoot(revisions.root, folder)
    }
    this.sources = readSources(revisions.head, stack, { installed })
    this.folder = path.join(revisions.root, stack.directory)
  }

  private textsOf(files: (string | undefined)[]): string[] {
    // Waiting for a block takes none of its outputs.
    const waits = /\bdepends_on\s*=\s*\[[^\]]*\]/g
    return files.map((file) => this.revisions.head.read(file ?? '')?.replace(waits, '') ?? '')
  }

  private usedIn({ source }: CalledModule, name: string, producer: Producer): string[] {
    // Of a module whose files are not at hand, any output may be used.
    const texts = source.files.length > 0 ? this.textsOf(source.files) : [REMOTE_STATE + name]
    return changedAndUsed(texts, REMOTE_STATE + name, producer)
  }

  dependencies(producers: Producer[]): Link[] {
    const { unit } = this.sources
    if (!unit) return []
    const own = unitFileIn(this.revisions.head, this.stack.unitSource ?? this.stack.directory)
    const texts = this.textsOf(unique([own, ...unit.includes]))
    return unit.dependencyBlocks.flatMap(({ name, directory, block }): Link[] => {
      const isOff =
        literalOf(block, 'skip_outputs') === true || literalOf(block, 'enabled') === false
      const isSure = directory !== undefined
      const isMeant = ({ stack }: Producer): boolean =>
        !isSure || (stack.directory === directory && this.sharesWorkspace(stack))
      return (isOff ? [] : producers.filter(isMeant)).map((producer) => {
        const used = changedAndUsed(texts, `dependency.${name}`, producer)
        return { kind: 'dependency', producer, used, name, block, isSure }
      })
    })
  }

  /** Terragrunt reads a dependency in the workspace that it runs in. */
  private sharesWorkspace(other: Stack): boolean {
    return workspaceOf(other) === workspaceOf(this.stack)
  }

  read(producers: Producer[]): Link[] {
    const { configuration } = this.sources
    return (this.own?.reads ?? []).flatMap(({ steps, values }): Link[] => {
      const workspace = String(values.workspace ?? 'default')
      const address = addressOf(
        String(values.backend),
        fromJson(values.config),
        workspace,
        this.folder,
      )
      const producer = producers.find((one) => mayBeSame(one.address, address))
      if (!producer) return []
      const name = steps.at(-1)?.block.slice(REMOTE_STATE.length) ?? ''
      const unread = {
        ...configuration.root,
        location: undefined,
        source: { ...configuration.root.source, files: [] },
      }
      const module = configuration.module(steps.slice(0, -1)) ?? unread
      return [
        {
          kind: 'read',
          isSure: true,
          producer,
          used: this.usedIn(module, name, producer),
          name,
          module,
          values,
        },
      ]
    })
  }

  private writtenAddress({ block, environment }: BlockInstance): StateAddress {
    const argument = (name: string): Value | undefined => evaluateArgument(block, name, environment)
    const asText = (value: Value | undefined): string | undefined =>
      typeof value === 'string' ? value : undefined
    const workspace = asText(argument('workspace') ?? 'default')
    return addressOf(asText(argument('backend')), argument('config'), workspace, this.folder)
  }

  /** The instances of blocks that the engine has not read. */
  written(producers: Producer[]): Link[] {
    const instances = evaluateStack(this.revisions.head, this.stack, this.sources).instances(
      ({ type, labels }) => type === 'data' && labels[0] === 'terraform_remote_state',
    )
    const byBlock = Map.groupBy(instances, ({ block }) => block)
    const withoutKeys = ({ steps }: StateRead): string => steps.map(({ block }) => block).join('.')
    const wasRead = new Set(this.own?.reads.map(withoutKeys))
    return instances.flatMap((instance): Link[] => {
      const { block, scope } = instance
      const { module } = scope
      const name = block.labels[1] ?? ''
      if (wasRead.has(module.path + REMOTE_STATE + name)) return []
      const address = this.writtenAddress(instance)
      const isSingle = byBlock.get(block)?.length === 1 && repetitionOf(block) === 'single'
      return producers
        .filter((producer) => mayBeSame(producer.address, address))
        .map((producer) => {
          const isSure = isSingle && isWhole(address) && isWhole(producer.address)
          const used = this.usedIn(module, name, producer)
          return { kind: 'written', producer, used, name, module, isSure }
        })
    })
  }
}

/** `own` is what the stack's plan against the applied outputs has shown, if that was tried. */
export function linksOf(
  stack: Stack,
  own: Exchange | undefined,
  all: Producer[],
  revisions: Revisions,
): Link[] {
  const producers = all.filter((producer) => producer.stack.name !== stack.name)
  if (producers.length === 0) return []
  const reader = new Reader(stack, own, revisions)
  // A whole plan has read every block that it can, and leaves what the others give unknown.
  const isSettled = own?.isPlanned && own.settings !== undefined
  const written = isSettled ? [] : reader.written(producers)
  const links = [...reader.dependencies(producers), ...reader.read(producers), ...written]
  return links.filter(({ used }) => used.length > 0)
}
