// Which state a stack was planned against, and how much of the stack the plan covers.
import type { Place } from '../../common/errors'

/** The backend's type, and those of its settings that name the state and are safe to show. */
export interface StateLabel {
  backend: string
  settings: [name: string, value: string][]
}

/** An edit that points a stack at another state. */
export type StateChange = { kind: 'folder'; from: string } | { kind: 'workspace' | 'backend' }

/** A reason to think that an empty state is not the stack's real one, or that it matters if it is not. */
export type Doubt =
  | { kind: 'workspaces'; others: string[] }
  | { kind: 'uses-workspace' | 'backend-edited' | 'backend-unknown' | 'base-unplanned' }
  | { kind: 'workflow'; file: string }
  | { kind: 'removed'; addresses: string[] }

/** A plan against a state that holds nothing, of a stack that may well have objects. */
export interface EmptyState {
  /** What the plan creates. */
  addresses: string[]
  /** The base commit has the stack. */
  existed?: boolean
  changed: StateChange[]
  doubts?: Doubt[]
  /** The backend, such as `gcs`, where the state was not opened since that would create it. */
  unopened?: string
  from?: StateLabel
  place?: Place
}

/** Some outputs of one stack, or those that one stack reads. */
export interface Outputs {
  stack: string
  outputs: string[]
}

/** What a stack has to do with the outputs of others. */
export interface ReaderFacts {
  /** The stacks whose planned outputs this one was planned against. Its plan follows once they are applied. */
  follows?: Outputs[]
  /** Those of the outputs that are not known until then, and the existing objects that they feed. */
  unknownOutputs?: { of: Outputs[]; feeds: string[] }
  /** This stack reads outputs that change, and could not be planned against them. */
  untried?: { of: Outputs[]; why: string }
  /** Stacks that read changed outputs of this one, and that this run could not plan against them. */
  untriedReaders?: Outputs[]
}

export interface StateFacts extends ReaderFacts {
  /** `key` is equal for stacks that use one state. */
  state?: { key: string; label?: StateLabel }
  emptyState?: EmptyState
  /** Why the plan does not show all that an apply would do. */
  partial: ('targeted' | 'unrefreshed' | 'mocked' | 'excluded')[]
}

export const NO_STATE: StateFacts = { partial: [] }
