import {
  type Key,
  type ModuleInstance,
  type ModuleInstances,
  parseAddress,
  type Step,
} from './address'
import type { RawModule, RawPlan } from './format'
import { child, type Json, type JsonObject, marksAnything, type Path } from './json'

/** What the plan does to an object. `unknown` is an action of a newer engine, and never harmless. */
export type Action =
  | 'none'
  | 'create'
  | 'read'
  | 'update'
  | 'replace'
  | 'delete'
  | 'forget'
  | 'create-and-forget'
  | 'unknown'

/** The two sides of a resource or an output. Values are in clear text; the masks only say which are secret. */
export interface ValueChange {
  action: Action
  before: Json | undefined
  after: Json | undefined
  /** A mask of the values that are known only after apply. */
  unknown: Json | undefined
  beforeMask: Json | undefined
  afterMask: Json | undefined
}

/** What the plan does to one instance of a resource or a data source. */
export interface Change extends ValueChange {
  address: string
  module: ModuleInstance
  /** False for a data source. */
  managed: boolean
  type: string
  /** `aws_vpc.main`, or `data.aws_vpc.main`. */
  block: string
  key: Key
  /** As the engine wrote them. */
  actions: string[]
  before: JsonObject | undefined
  after: JsonObject | undefined
  /** What the provider says names the stored object, from Terraform 1.12 on. */
  identity: Json | undefined
  /** The attributes that force a replacement. */
  replacePaths: Path[]
  /** The engine's `action_reason`, such as `delete_because_each_key`. */
  reason: string | undefined
  /** Set for an old object that a failed `create_before_destroy` left behind. */
  deposed: string | undefined
  /** Where the state has the object, if a `moved` block or an implied move brings it here. */
  previousAddress: string | undefined
  importing: { id?: string } | undefined
}

/** An object in the refreshed state, data sources included. */
export interface StateObject {
  address: string
  managed: boolean
  values: JsonObject | undefined
  mask: Json | undefined
}

/** One stack's plan. It holds secrets in clear text, so nothing of it is printed as it is. */
export interface Plan {
  engineVersion: string | undefined
  /** False for a targeted plan, or one with deferred changes. */
  complete: boolean
  changes: Change[]
  /** Current objects, so without the deposed ones. */
  byAddress: Map<string, Change>
  /** What was changed or deleted outside Terraform since the last apply. */
  drift: Change[]
  outputs: Map<string, ValueChange>
  /** The type of each root output, in the engine's own notation, such as `["set", "string"]`. */
  outputTypes: Map<string, Json>
  modules: ModuleInstances
  state: StateObject[]
  variables: JsonObject
  configuration: RawModule | undefined
  failedChecks: { address: string; problems: string[] }[]
  invokedActions: string[]
  priorOutputs: NonNullable<NonNullable<RawPlan['prior_state']>['values']>['outputs']
}

export function destroys(change: { action: Action }): boolean {
  return change.action === 'delete' || change.action === 'replace'
}

/** Two objects as the two sides of one, so that a mark on either covers both. */
export function across(
  { before, beforeMask }: Change,
  { after, afterMask, unknown }: Change,
): ValueChange {
  return { action: 'update', before, after, unknown, beforeMask, afterMask }
}

/** Whether the state has this managed object under this address, as its current one. */
export function isStored({ managed, before, deposed, importing }: Change): boolean {
  return managed && before !== undefined && !deposed && !importing
}

export function stepsOf(change: Change): Step[] {
  return [...change.module.steps, { block: change.block, key: change.key }]
}

/** Where the base commit has an object that a `moved` block has carried on. */
export function stepsAtBase(change: Change): Step[] {
  return change.previousAddress ? parseAddress(change.previousAddress) : stepsOf(change)
}

/** The address of the block that declares an object: no instance keys. */
export function blockAddress(change: Change): string {
  return change.module.path + change.block
}

export function isUnknown(change: ValueChange, attribute: string): boolean {
  return marksAnything(child(change.unknown, attribute))
}

/** The addresses that a plan deletes or replaces. */
export function destroyedIn(plan: Plan): Set<string> {
  return new Set(
    plan.changes
      .filter((change) => change.managed && destroys(change))
      .map((change) => change.address),
  )
}
