import fs from 'node:fs'
import { availableParallelism } from 'node:os'
import { buffer } from 'node:stream/consumers'
import pLimit from 'p-limit'
import { once } from '../common/collections'
import { skipOptimisingJavaScript } from '../common/compilers'
import { explain, ReviewError } from '../common/errors'
import { code, shorten } from '../common/prose'
import { decode } from '../common/text'
import type { Engine, Opener } from '../engine/engine'
import type { Planned, Session } from '../engine/session'
import type { Options } from '../options'
import { Concealer } from '../plan/conceal'
import { destroys, type Plan } from '../plan/plan'
import { readPlan, refuseOversized } from '../plan/read'
import { Secrets } from '../plan/secrets'
import { emptyFacts, type StackFacts } from '../rules/facts'
import { loadHclParser } from '../source/hcl'
import type { Revisions } from '../source/revisions'
import type { Stack } from '../stacks/stack'
import { locate, stateIn } from '../stacks/state'
import { type Analysis, analyse } from './analysis'
import { describe, type DescribeOptions } from './describe'
import { learnFromSources, requestFor } from './requests'
import { planBase, proveMoves } from './second-plans'
import { openSubject } from './subject'

const MOST_AT_ONCE = 8
const MANY_DESTROYS = 500
const LONGEST_DETAIL = 3000

export interface Collection extends DescribeOptions {
  revisions: Revisions
  options: Options
  showValues: boolean
  signal: AbortSignal
  /** The rules whose findings would block, for deciding whether a second plan is worth its time. */
  blockingRules(facts: StackFacts): Promise<string[]>
  progress(stack: Stack, step: string): void
  /** Why no engine may be started. */
  refusal?: string
}

function failure(stack: Stack, error: unknown, secrets: Secrets): StackFacts {
  const scrub = (text: string): string => shorten(secrets.scrub(text), LONGEST_DETAIL)
  const diagnostics = error instanceof ReviewError ? error.diagnostics : []
  return {
    ...emptyFacts(stack),
    error: {
      message: scrub(explain(error)),
      diagnostics: diagnostics.map((one) => ({ ...one, summary: scrub(one.summary), detail: scrub(one.detail) })),
    },
  }
}

async function readSaved(stack: Stack, engine: () => Promise<Engine>, { revisions }: Collection): Promise<string> {
  const file = stack.planFile ?? '-'
  if (file !== '-') {
    const about = fs.statSync(file)
    if (about.isDirectory()) throw new ReviewError(`${code(file)} is a folder. Name the plan file in it.`)
    refuseOversized(about.size)
  }
  const bytes = file === '-' ? await buffer(process.stdin) : fs.readFileSync(file)
  refuseOversized(bytes.length)
  // A zip, OpenTofu's encrypted envelope, or HCP Terraform's pointer to a run.
  const isBinary =
    bytes.toString('latin1', 0, 2) === 'PK' || /^\s*\{\s*"(?:meta|encrypted_data|remote_plan_format)"/.test(bytes.toString('latin1', 0, 40))
  if (!isBinary) return decode(bytes)
  await loadHclParser()
  return (await engine()).show(requestFor(revisions.head, stack), bytes)
}

function withSettings(
  facts: StackFacts,
  { stack, revisions, headSources, concealer }: Analysis,
  planned: Omit<Planned, 'json'> | undefined,
): StackFacts {
  const has = (flag: RegExp): boolean => planned?.args.some((arg) => flag.test(arg)) ?? false
  const partial = {
    targeted: facts.partial.length > 0 || has(/^--?(?:target|exclude)/),
    unrefreshed: has(/^--?refresh=false$/),
    mocked: planned?.usesMockOutputs,
  }
  const backend = planned?.backend as Parameters<typeof locate>[0] | undefined
  const state = backend ? locate(backend, stack.directory, planned?.workspace) : headSources && stateIn(revisions.head, stack, headSources)
  // Terragrunt makes a local path absolute, which says nothing on another machine.
  const portable = headSources?.unit && backend?.type === 'local' ? stateIn(revisions.head, stack, headSources) : state
  return {
    ...facts,
    partial: (['targeted', 'unrefreshed', 'mocked'] as const).filter((kind) => partial[kind]),
    state: portable && { key: portable.key, label: concealer.showValues ? concealer.secrets.scrub(portable.label) : '' },
  }
}

async function review(
  stack: Stack,
  plan: Plan,
  secrets: Secrets,
  collection: Collection,
  live?: { session: Session; planned: Omit<Planned, 'json'> },
): Promise<StackFacts> {
  const { revisions, options, showValues, progress } = collection
  if (plan.changes.filter(destroys).length > MANY_DESTROYS) skipOptimisingJavaScript()
  secrets.learnFromPlan(plan)
  const subject = await openSubject({ stack, revisions, plan, concealer: new Concealer(secrets, showValues) }, live?.planned.modules)
  // The state still holds what the base commit's files said.
  if (subject.baseSources && revisions.base) learnFromSources(secrets, revisions.base.tree, stack.before ?? stack, subject.baseSources)
  const analysis = analyse(subject)
  const facts = (budget: number): StackFacts => withSettings(describe(analysis, { ...collection, budget }), analysis, live?.planned)
  if (options.verify === 'false') analysis.unproved = '`verify` is off'
  else if (live && plan.changes.some(destroys)) {
    const draft = facts(0)
    const blocking = await collection.blockingRules(draft)
    if (blocking.includes('missing-moved') && draft.fixes.length > 0) {
      progress(stack, 'planning again with the moved blocks')
      await proveMoves(analysis, live.session)
    }
    const isOpenQuestion =
      blocking.some((rule) => rule.startsWith('unexpected-')) && draft.losses.some((loss) => loss.move === undefined && !loss.origin)
    if (isOpenQuestion) {
      progress(stack, 'planning the base commit')
      await planBase(analysis, live.session)
    }
  }
  return facts(collection.budget)
}

async function planAndReview(stack: Stack, open: Opener, secrets: Secrets, collection: Collection): Promise<StackFacts> {
  const session = await open()
  try {
    collection.progress(stack, 'planning')
    const { json, ...planned } = await session.plan()
    return await review(stack, readPlan(json), secrets, collection, { session, planned })
  } finally {
    session.close()
  }
}

/** Plans each stack and turns it into facts. A stack that fails does not stop the others, and only a few raw plans are held at once. */
export async function collect(stacks: Stack[], collection: Collection): Promise<StackFacts[]> {
  const { revisions, options, signal, progress } = collection
  let started: Engine | undefined
  const engine = once(async () => {
    if (collection.refusal) throw new ReviewError(collection.refusal)
    const { Engine } = await import('../engine/engine')
    return (started = new Engine({
      root: revisions.root,
      timeLimitMs: Number(options['timeout-minutes']) * 60_000,
      signal,
      token: options['github-token'],
    }))
  })
  try {
    const requests = stacks.filter((stack) => !stack.planFile).map((stack) => requestFor(revisions.head, stack))
    const prepared = requests.length > 0 ? await (await engine()).prepare(requests, ({ stack }) => progress(stack, 'initialising')) : []
    const openers = new Map([...prepared].map(([request, open]) => [request.stack, open]))
    const limit = pLimit(Number(options.parallelism ?? Math.min(availableParallelism() + 1, MOST_AT_ONCE)))
    const collectOne = async (stack: Stack): Promise<StackFacts> => {
      const secrets = new Secrets()
      secrets.learnFromEnvironment({ ...process.env, ...stack.env })
      const open = openers.get(stack)
      try {
        if (open) learnFromSources(secrets, revisions.head, stack)
        return await (open
          ? planAndReview(stack, open, secrets, collection)
          : review(stack, readPlan(await readSaved(stack, engine, collection)), secrets, collection))
      } catch (error) {
        return failure(stack, error, secrets)
      }
    }
    return await limit.map(stacks, collectOne)
  } finally {
    started?.close()
  }
}
