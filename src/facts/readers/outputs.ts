// What the review keeps of a stack's plan for the sake of stacks that read each other. Unlike
// facts, it holds values in clear text, so it never leaves the process.
import { sha256 } from '../../common/bytes'
import { PlanError } from '../../engine/plan-error'
import type { Planned } from '../../engine/session'
import { formatSteps, parseAddress, type Step } from '../../plan/address'
import { type Json, type JsonObject, marksAnything, sameJson, stringsIn } from '../../plan/json'
import { type Change, type Plan, stepsOf, type ValueChange } from '../../plan/plan'
import { readPlan } from '../../plan/read'
import type { Secrets } from '../../secrets/secrets'
import type { PlanRun } from '../planner'

export const REMOTE_STATE = 'data.terraform_remote_state.'

/** A root output as planned. `after` lacks the parts that `unknown` marks. */
export interface Output extends Pick<ValueChange, 'before' | 'after' | 'unknown'> {
  /** Terraform's own notation, such as `["set", "string"]`. JSON alone does not tell a set from a list. */
  type: Json | undefined
  isRemoved: boolean
  isChanged: boolean
}

/** One instance of a `terraform_remote_state` block, as the engine read it. */
export interface StateRead {
  steps: Step[]
  /** Its `backend`, `config` and `workspace`. */
  values: JsonObject
}

/** What one attempt to plan a stack has shown. */
export interface Exchange {
  /** False where the plan failed. */
  isPlanned: boolean
  /** Empty where no output changes. */
  outputs: Map<string, Output>
  /** The texts in those that are secret. A reader's plan marks none of them. */
  secrets: string[]
  reads: StateRead[]
  /** A digest of what the plan does to each existing object, by its address as facts show it. Only a possible reader has them. */
  effects: Map<string, { digest: string; hasUnknown: boolean }>
  /** Undefined for a saved plan, and for one that failed. */
  settings: Omit<Planned, 'json'> | undefined
}

function outputsOf(plan: Plan): Map<string, Output> {
  const outputs = new Map<string, Output>()
  for (const [name, { action, before, after, unknown }] of plan.outputs) {
    // An output that is not known yet is never taken for unchanged.
    const isChanged = marksAnything(unknown) || !sameJson(before, after)
    const type = plan.outputTypes.get(name)
    outputs.set(name, { before, after, unknown, type, isChanged, isRemoved: action === 'delete' })
  }
  return outputs.values().some((output) => output.isChanged) ? outputs : new Map()
}

function readsOf(plan: Plan): StateRead[] {
  return plan.state
    .filter(({ address, managed }) => !managed && address.includes(REMOTE_STATE))
    .map(({ address, values }) => ({
      steps: parseAddress(address),
      values: { backend: values?.backend, config: values?.config, workspace: values?.workspace },
    }))
}

function effectsOf(plan: Plan, secrets: Secrets): Exchange['effects'] {
  const touchesExisting = ({ managed, before, action }: Change): boolean =>
    managed && before !== undefined && action !== 'none'
  const shown = ({ block, key }: Step): Step => ({
    block,
    key: typeof key === 'string' ? secrets.scrubKey(key) : key,
  })
  return new Map(
    plan.changes.filter(touchesExisting).map((change) => {
      const { action, after, unknown } = change
      const address = formatSteps(stepsOf(change).map(shown))
      const digest = sha256(JSON.stringify([action, after, unknown]))
      return [address, { digest, hasUnknown: marksAnything(unknown) }]
    }),
  )
}

export function exchangeOf({ plan, live }: PlanRun, secrets: Secrets): Exchange {
  const outputs = outputsOf(plan)
  const secretsIn = (name: string): string[] => {
    const { before, after, beforeMask, afterMask } = plan.outputs.get(name) ?? {}
    const isMarked = marksAnything(beforeMask) || marksAnything(afterMask)
    const texts = [...stringsIn(before), ...stringsIn(after)]
    return texts.filter((text) => isMarked || secrets.scrub(text) !== text)
  }
  const mayRead = live?.session.driver.request.isUnit ?? false
  const reads = live ? readsOf(plan) : []
  return {
    isPlanned: true,
    outputs,
    secrets: [...outputs.keys()].flatMap(secretsIn),
    reads,
    effects: mayRead || reads.length > 0 ? effectsOf(plan, secrets) : new Map(),
    settings: live?.settings,
  }
}

/** A plan that fails on an output that does not exist yet has still read the states. */
export function exchangeOfFailure(error: unknown): Exchange {
  const begun = error instanceof PlanError ? error.states[1] : undefined
  const reads = begun?.includes(REMOTE_STATE)
    ? readsOf(readPlan(begun.replace(/"errored":true(?=\}\s*$|,)/g, '"errored":false')))
    : []
  return {
    isPlanned: false,
    outputs: new Map(),
    secrets: [],
    reads,
    effects: new Map(),
    settings: undefined,
  }
}
