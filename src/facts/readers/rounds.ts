// Decides which stacks are planned next because they read an output that changes, and what to say
// of them in the end. A reader is first planned as it stands, and then against the planned outputs.
// If that changes its own outputs, their readers follow in the next round.
import { sha256 } from '../../common/bytes'
import { groupBy, once, unique } from '../../common/collections'
import { explain, ReviewError } from '../../common/errors'
import { code, codeList } from '../../common/prose'
import type { Options } from '../../config/options'
import type { Revisions } from '../../git/revisions'
import { MODULE_FILE } from '../../hcl/module'
import { loadHclParser } from '../../hcl/parse'
import { marksAnything } from '../../plan/json'
import type { Inventory } from '../../stacks/inventory'
import type { Stack } from '../../stacks/stack'
import type { StackFacts } from '../types/stack'
import type { Outputs, ReaderFacts } from '../types/state'
import { type Link, linksOf, type Producer, stateAddress } from './links'
import type { Exchange, StateRead } from './outputs'
import { overlayFor } from './overlay'

/** A plan to make. */
export interface Job {
  stack: Stack
  /** For a reader's plan against planned outputs. */
  upstream?: {
    files: Map<string, string>
    /** Secrets in those outputs. */
    secrets: string[]
    /** The folders of the units whose planned outputs Terragrunt is given as mocks. */
    units: string[]
  }
}

/** What has come of a job. */
export interface Result {
  job: Job
  facts: StackFacts
  exchange: Exchange
}

/** All that is known of one stack so far. */
interface Entry {
  /** Its plan against the outputs as they are applied. */
  own: Result
  /** Its latest plan against planned outputs. */
  next?: Result
  /** The states that the engine has been seen to read. A plan that failed may have missed some. */
  reads: StateRead[]
  links: Link[]
  /** A digest of the values that `next` was given. */
  given?: string
  /** Why there is no such plan. */
  obstacle?: string
  /** It is here only because it may read an output. */
  isAdded: boolean
}

/** Stacks can read each other in a ring, and then their plans may never settle. */
const MOST_ROUNDS = 20

function digestOf(links: Link[]): string {
  const values = links.map(({ producer, used }) =>
    used.map((name) => [name, producer.outputs.get(name)]),
  )
  return sha256(JSON.stringify(values))
}

function byProducer(
  links: Link[],
  isWanted = (_: Link, _output: string): boolean => true,
): Outputs[] {
  const groups = [...groupBy(links, (link) => link.producer.stack.name)].map(([stack, group]) => ({
    stack,
    outputs: unique(
      group.flatMap((link) => link.used.filter((name) => isWanted(link, name))),
    ).sort(),
  }))
  return groups.filter(({ outputs }) => outputs.length > 0)
}

/** The existing objects whose change rests on a value that is not known yet. */
function unknownOutputsOf({ own, links }: Entry, next: Result): ReaderFacts['unknownOutputs'] {
  const of = byProducer(links, (link, name) =>
    marksAnything(link.producer.outputs.get(name)?.unknown),
  )
  if (of.length === 0) return undefined
  // Under Terragrunt a made-up value stands in, so any object whose plan differs may have got it.
  const hasStandIns = links.some(({ kind }) => kind === 'dependency')
  const control = own.exchange.settings?.mockedUnits.length ? undefined : own.exchange.effects
  const feeds = [...next.exchange.effects]
    .filter(
      ([address, { digest, hasUnknown }]) =>
        digest !== control?.get(address)?.digest && (hasUnknown || hasStandIns),
    )
    .map(([address]) => address)
  return { of, feeds }
}

function factsOf(entry: Entry): StackFacts {
  const { own, next, links, obstacle } = entry
  const of = byProducer(links)
  if (next && !next.facts.error && !obstacle) {
    return { ...next.facts, follows: of, unknownOutputs: unknownOutputsOf(entry, next) }
  }
  if (own.facts.error) return next?.facts.error ? next.facts : own.facts
  const error = next?.facts.error
  const [first] = error?.diagnostics ?? []
  const why = obstacle ?? (first ? `${first.summary}: ${first.detail}` : error?.message)
  return why ? { ...own.facts, untried: { of, why } } : own.facts
}

export class Readers {
  private readonly entries = new Map<string, Entry>()
  /** The stacks that were chosen or added, by their names before any workspace was. */
  private readonly taken: Set<string>
  /** By the name of the producer. */
  private untried = new Map<string, Outputs[]>()
  private round = 0

  /** The repository's stacks, unless a look at the text shows that none reads another. */
  private readonly candidates = once(async (): Promise<Stack[]> => {
    const { repository, head } = this.revisions
    const mayRead = (file: string): boolean =>
      (MODULE_FILE.test(file) || file.endsWith('.hcl')) &&
      /terraform_remote_state|\bdependency\s/.test(head.read(file) ?? '')
    if (!repository?.files().some(mayRead)) return []
    await loadHclParser()
    return this.inventory.stacks()
  })

  constructor(
    chosen: Stack[],
    private readonly inventory: Inventory,
    private readonly revisions: Revisions,
    private readonly options: Options,
  ) {
    this.taken = new Set(chosen.map(({ name }) => name))
  }

  private producers(): Producer[] {
    return [...this.entries.values()].flatMap(({ own, next }) => {
      const { outputs, secrets } = (next?.exchange.isPlanned ? next : own).exchange
      const { stack } = own.job
      if (outputs.size === 0) return []
      const opened = (own.exchange.isPlanned || !next ? own : next).exchange
      return [{ stack, outputs, secrets, address: stateAddress(stack, opened, this.revisions) }]
    })
  }

  private noteUntried(reader: Stack, links: Link[]): void {
    for (const { stack, outputs } of byProducer(links)) {
      this.untried.getOrInsert(stack, []).push({ stack: reader.name, outputs })
    }
  }

  /** A reader's plan against the planned outputs, if they are new to it. */
  private replan(entry: Entry, producers: Producer[]): Job[] {
    const { job, exchange, facts } = entry.own
    const links = linksOf(job.stack, { ...exchange, reads: entry.reads }, producers, this.revisions)
    if (job.stack.planFile) this.noteUntried(job.stack, links)
    if (job.stack.planFile || job.stack.obstacle || facts.partial.includes('excluded')) return []
    // What the files leave in doubt is only seen in a stack whose plan failed, and that error stands.
    entry.links = links.filter((link) => link.kind !== 'written' || link.isSure)
    const given = entry.links.length > 0 ? digestOf(entry.links) : undefined
    if (given === entry.given) return []
    Object.assign(entry, { given, next: undefined, obstacle: undefined })
    if (!given) return []
    try {
      if (this.round > MOST_ROUNDS) throw new ReviewError('the stacks read each other in a ring')
      const files = overlayFor(entry.links, this.revisions.head)
      const secrets = entry.links.flatMap(({ producer }) => producer.secrets)
      const units = entry.links.map(({ producer }) => producer.stack.directory)
      return [{ stack: job.stack, upstream: { files, secrets, units } }]
    } catch (error) {
      entry.obstacle = explain(error)
      return []
    }
  }

  /** A stack that the change does not touch is planned only where planward chooses the stacks itself. */
  private add(stack: Stack, producers: Producer[]): Job[] {
    const links = linksOf(
      this.inventory.withOptions(stack, this.options),
      undefined,
      producers,
      this.revisions,
    )
    const [first] = byProducer(links)
    if (!first) return []
    const isChosenHere =
      this.options.stack.length === 0 &&
      links.some(({ producer }) => producer.stack.reason !== undefined)
    if (!isChosenHere) {
      this.noteUntried(stack, links)
      return []
    }
    this.taken.add(stack.name)
    return [
      {
        stack: {
          ...this.inventory.prepare(stack),
          reason: `it reads ${codeList(first.outputs)} of ${code(first.stack)}`,
        },
      },
    ]
  }

  private note(result: Result): void {
    const { job, exchange } = result
    const entry = this.entries.get(job.stack.name)
    if (!entry || !job.upstream) {
      this.entries.set(job.stack.name, {
        own: result,
        reads: exchange.reads,
        links: [],
        isAdded: this.round > 0,
      })
      return
    }
    entry.next = result
    if (exchange.isPlanned && !entry.own.exchange.isPlanned) entry.reads = exchange.reads
  }

  /** Takes in a round's results, and gives the plans that they call for. */
  async after(results: Result[]): Promise<Job[]> {
    for (const result of results) this.note(result)
    this.round++
    const entries = [...this.entries.values()]
    if (!entries.some(({ own, next }) => own.exchange.outputs.size > 0 || next)) return []
    const candidates = await this.candidates()
    if (candidates.length === 0 && entries.every(({ own }) => own.exchange.reads.length === 0))
      return []
    const producers = this.producers()
    this.untried = new Map()
    const isNew = ({ name }: Stack): boolean => !this.taken.has(name) && !this.entries.has(name)
    return [
      ...entries.flatMap((entry) => this.replan(entry, producers)),
      ...candidates.filter(isNew).flatMap((stack) => this.add(stack, producers)),
    ]
  }

  /** Every stack's facts. One that was added on a guess, and turned out to read nothing that changes, is left out. */
  facts(): StackFacts[] {
    return [...this.entries.values()]
      .filter(({ isAdded, links, own }) => !isAdded || links.length > 0 || own.facts.error)
      .map((entry) => ({
        ...factsOf(entry),
        untriedReaders: this.untried.get(entry.own.facts.name),
      }))
  }
}
