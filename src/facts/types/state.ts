// Which state a stack was planned against, and how much of the stack the plan covers.
import type { Place } from '../../common/errors'

/** The backend's type, and those of its settings that name the state and are safe to show. */
export interface StateLabel {
  backend: string
  settings: [name: string, value: string][]
}

/** An edit that points a stack at another state. */
export type StateChange = { kind: 'folder'; from: string } | { kind: 'workspace' | 'backend' }

export interface StateFacts {
  /** `key` is equal for stacks that use one state. */
  state?: { key: string; label?: StateLabel }
  /** The state holds nothing, though the base commit declared these. */
  emptyState?: { addresses: string[]; changed: StateChange[]; from?: StateLabel; place?: Place }
  /** Why the plan does not show all that an apply would do. */
  partial: ('targeted' | 'unrefreshed' | 'mocked')[]
  /** The stacks whose planned outputs this one was planned against. Its plan follows once they are applied. */
  follows?: { stack: string; outputs: string[] }[]
}

export const NO_STATE: StateFacts = { partial: [] }
