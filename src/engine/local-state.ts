// The first plan's refreshed state as a private local file. Planning against it needs no refresh and
// no request to the backend.
import fs from 'node:fs'
import path from 'node:path'
import { unzipSync } from 'fflate'
import { decode } from '../common/bytes'
import { formatSteps, type Key, nameOf, parseAddress, type Step } from '../plan/address'
import {
  child,
  isObject,
  type Json,
  type JsonObject,
  parseExact,
  stringifyExact,
} from '../plan/json'
import { type Plan, stepsOf } from '../plan/plan'
import { BACKEND_RECORD, LOCAL_STATES } from './data-directory'

const LOCAL_BACKEND = 'terraform {\n  backend "local" {}\n}\n'

/** Writes what `init` would record for a local backend with these settings. */
export function recordLocalBackend(data: string, settings: Json): void {
  const config = {
    path: child(settings, 'path') ?? null,
    workspace_dir: child(settings, 'workspace_dir') ?? null,
  }
  const record = { version: 3, backend: { type: 'local', config, hash: 0 } }
  fs.writeFileSync(path.join(data, BACKEND_RECORD), JSON.stringify(record))
}

/** The plan's state has its moves and imports made already. They are undone, since the mirror's blocks may differ. */
function withoutMoves(resources: JsonObject[], { changes }: Plan): JsonObject[] {
  const origins = new Map<string, Step[]>()
  const imported = new Set<string>()
  for (const change of changes) {
    const { previousAddress, importing } = change
    if (previousAddress) origins.set(formatSteps(stepsOf(change)), parseAddress(previousAddress))
    if (importing) imported.add(formatSteps(stepsOf(change)))
  }
  const regrouped = new Map<string, JsonObject & { instances: Json[] }>()
  for (const resource of resources) {
    const outer = parseAddress(String(resource.module ?? ''))
    for (const instance of resource.instances as JsonObject[]) {
      const own = { block: `${resource.type}.${resource.name}`, key: instance.index_key as Key }
      const now = [...outer, own]
      if (imported.has(formatSteps(now))) continue
      const origin = origins.get(formatSteps(now))
      // An object that changed its type has the new type's attributes, so it stays where it is.
      const steps = origin?.at(-1)?.block.startsWith(`${resource.type}.`) ? origin : now
      const module = formatSteps(steps.slice(0, -1))
      const last = steps.at(-1) ?? own
      const home = regrouped.getOrInsertComputed(`${module} ${last.block}`, () => ({
        ...resource,
        module: module || undefined,
        name: nameOf(last),
        each: undefined,
        instances: [],
      }))
      home.instances.push({ ...instance, index_key: last.key })
    }
  }
  return [...regrouped.values()]
}

/** The refreshed state in a plan file. Undefined for an encrypted plan, which is no zip file. */
export function stateInPlan(planFile: string, plan: Plan): string | undefined {
  const bytes = fs.readFileSync(planFile)
  if (bytes.toString('latin1', 0, 2) !== 'PK') return undefined
  const { tfstate } = unzipSync(bytes, { filter: ({ name }) => name === 'tfstate' })
  const state = tfstate && parseExact(decode(tfstate))
  if (!isObject(state)) return undefined
  // The plan has read data sources at the new addresses, and a module that holds anything cannot be moved to.
  const resources = Array.isArray(state.resources) ? state.resources.filter(isObject) : []
  const managed = resources.filter((resource) => resource.mode !== 'data')
  return stringifyExact({
    ...state,
    resources: withoutMoves(managed, plan),
    lineage: state.lineage || 'mirror',
  })
}

/** Makes a private root module use this state in place of its backend. */
export function useLocalState(
  { working, data }: { working: string; data: string },
  workspace: string,
  state: string,
): void {
  const override = path.join(working, 'zzz_planward_override.tf')
  const [file, workspaces] = LOCAL_STATES
  // Any of these can be a link into the checkout.
  for (const old of [override, path.join(working, file), path.join(working, workspaces)]) {
    fs.rmSync(old, { recursive: true, force: true })
  }
  const folder = workspace === 'default' ? working : path.join(working, workspaces, workspace)
  fs.mkdirSync(folder, { recursive: true })
  fs.mkdirSync(data, { recursive: true })
  fs.writeFileSync(path.join(folder, file), state)
  fs.writeFileSync(override, LOCAL_BACKEND)
  recordLocalBackend(data, {})
}
