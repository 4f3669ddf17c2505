// What is known of one stack after each round of plans, and the facts that come of it in the end.
import { groupBy, unique } from '../../common/collections'
import { marksAnything } from '../../plan/json'
import type { Stack } from '../../stacks/stack'
import type { StackFacts } from '../types/stack'
import type { Outputs, ReaderFacts } from '../types/state'
import type { Link } from './links'
import type { Exchange, StateRead } from './outputs'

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
export interface Entry {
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

/** The outputs that some links use, by the stack that has them. */
export function byProducer(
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

/** The plan against planned outputs stands for a reader. Where that failed, its own plan does, and says so. */
export function factsOf(entry: Entry): StackFacts {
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
