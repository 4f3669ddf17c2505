// Decides which stacks are planned next because they read an output that changes, and what to say
// of them in the end. A reader is first planned as it stands, and then against the planned outputs.
// If that changes its own outputs, their readers follow in the next round.
import { sha256 } from '../../common/bytes'
import { once } from '../../common/collections'
import { explain, ReviewError } from '../../common/errors'
import { dirname } from '../../common/paths'
import { code, codeList } from '../../common/prose'
import type { Options } from '../../config/options'
import type { Revisions } from '../../git/revisions'
import { MODULE_FILE } from '../../hcl/module'
import { loadHclParser } from '../../hcl/parse'
import { modulesOf } from '../../stacks/affected'
import type { Inventory } from '../../stacks/inventory'
import type { Stack } from '../../stacks/stack'
import type { StackFacts } from '../types/stack'
import type { Outputs } from '../types/state'
import { byProducer, type Entry, factsOf, type Job, type Result } from './entry'
import { type Link, linksOf, type Producer, stateAddress } from './links'
import { overlayFor } from './overlay'

/** Stacks can read each other in a ring, and then their plans may never settle. */
const MOST_ROUNDS = 20

function digestOf(links: Link[]): string {
  const values = links.map(({ producer, used }) =>
    used.map((name) => [name, producer.outputs.get(name)]),
  )
  return sha256(JSON.stringify(values))
}

/** Follows changed outputs from stack to stack, one round of plans at a time. */
export class Readers {
  private readonly entries = new Map<string, Entry>()
  /** The stacks that were chosen or added, by their names before any workspace was. */
  private readonly taken: Set<string>
  /** By the name of the producer. */
  private untried = new Map<string, Outputs[]>()
  private round = 0

  /** The repository's stacks whose text could read another's outputs. Parsing every stack would take long. */
  private readonly candidates = once(async (): Promise<Stack[]> => {
    const { repository, head } = this.revisions
    const files = repository?.files() ?? []
    const holding = (kind: RegExp, words: RegExp): string[] =>
      files.filter((file) => kind.test(file) && words.test(head.read(file) ?? ''))
    const folders = new Set(holding(MODULE_FILE, /terraform_remote_state/).map(dirname))
    if (folders.size === 0 && holding(/\.hcl(?:\.json)?$/, /\bdependency\b/).length === 0) return []
    await loadHclParser()
    const { survey } = this.inventory.head
    const mayRead = (stack: Stack): boolean =>
      Boolean(survey.unit(stack.directory, stack.unitSource)?.dependencyBlocks.length) ||
      !modulesOf(survey, stack).directories.isDisjointFrom(folders)
    return this.inventory.stacks().filter(mayRead)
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
    entry.links = links.filter(({ isSure }) => isSure)
    this.noteUntried(
      job.stack,
      links.filter(({ isSure }) => !isSure),
    )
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
  private add(found: Stack, producers: Producer[]): Job[] {
    const stack = this.inventory.prepare(found)
    const links = linksOf(stack, undefined, producers, this.revisions)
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
          ...stack,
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
    // A review of saved plans has not loaded the parser, and need not where nothing reads outputs.
    if (candidates.length === 0 && entries.every(({ own }) => own.job.stack.planFile)) return []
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
