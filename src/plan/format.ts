// The parts of `show -json` that are read. Any of them may be absent, by version or because it is empty.
import type { Json, JsonObject, Path } from './json'

export interface RawValueChange {
  actions?: string[]
  before?: Json
  after?: Json
  after_unknown?: Json
  before_sensitive?: Json
  after_sensitive?: Json
  before_identity?: Json
  replace_paths?: Path[]
  importing?: { id?: string }
}

export interface RawChange {
  address: string
  module_address?: string
  previous_address?: string
  mode?: string
  type?: string
  name?: string
  index?: string | number
  deposed?: string
  action_reason?: string
  change?: RawValueChange
}

export interface RawStateModule {
  address?: string
  resources?: { address: string; mode?: string; values?: JsonObject; sensitive_values?: Json }[]
  child_modules?: RawStateModule[]
}

export interface RawRepeatable {
  expressions?: JsonObject
  count_expression?: JsonObject
  for_each_expression?: JsonObject
  depends_on?: string[]
}

export interface RawModule {
  resources?: (RawRepeatable & { mode?: string; type: string; name: string })[]
  module_calls?: Record<
    string,
    RawRepeatable & { source?: string; version_constraint?: string; module?: RawModule }
  >
  variables?: Record<string, { default?: Json; sensitive?: boolean; ephemeral?: boolean }>
  outputs?: Record<string, { expression?: JsonObject; sensitive?: boolean }>
}

export interface RawCheck {
  address?: { to_display?: string }
  status?: string
  instances?: (RawCheck & { problems?: { message?: string }[] })[]
}

export interface RawPlan {
  format_version?: string
  terraform_version?: string
  errored?: boolean
  complete?: boolean
  variables?: Record<string, { value?: Json }>
  planned_values?: { outputs?: Record<string, { type?: Json }> }
  resource_changes?: RawChange[]
  resource_drift?: RawChange[]
  deferred_changes?: unknown[]
  action_invocations?: { address?: string }[]
  output_changes?: Record<string, RawValueChange>
  prior_state?: {
    values?: {
      root_module?: RawStateModule
      outputs?: Record<string, { sensitive?: boolean; value?: Json; type?: Json }>
    }
  }
  configuration?: { root_module?: RawModule }
  checks?: RawCheck[]
}
