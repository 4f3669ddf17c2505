// A private copy of the configuration, with the first plan's refreshed state as a local file. Planning there
// needs no init, no refresh and no request to the backend.
import fs from 'node:fs'
import path from 'node:path'
import { unzipSync } from 'fflate'
import { decode } from '../common/bytes'
import { ancestors, dirname } from '../common/paths'
import { formatSteps, type Key, nameOf, parseAddress } from '../plan/address'
import { isObject, type Json, type JsonObject, parseExact, stringifyExact } from '../plan/json'
import { type Plan, stepsOf } from '../plan/plan'

const LOCAL_BACKEND = 'terraform {\n  backend "local" {}\n}\n'
/** What `init` would record for that backend. */
const LOCAL_BACKEND_RECORD =
  '{"version":3,"backend":{"type":"local","config":{"path":null,"workspace_dir":null},"hash":0}}'
const NOT_MIRRORED = /^(?:\.git|terraform\.tfstate(?:\.backup|\.d)?)$/

/** Files to lay over the mirror, by their path from its root. Null deletes one. */
export type Overlay = Map<string, string | Uint8Array | null>

/** Folders that are written to are real, with copied files. All others are links, which keeps this quick in a large repository. */
export function buildMirror(
  source: string,
  target: string,
  directory: string,
  overlay: Overlay,
  leftOut: string[],
): void {
  const real = new Set([
    directory,
    ...ancestors(directory),
    ...[...overlay.keys()].flatMap(ancestors),
  ])
  const names = new Map<string, string[]>()
  for (const folder of [...real].sort((a, b) => a.length - b.length)) {
    fs.mkdirSync(path.join(target, folder), { recursive: true })
    const original = path.join(source, folder)
    for (const name of names.getOrInsertComputed(folder, () =>
      fs.statSync(original, { throwIfNoEntry: false })?.isDirectory()
        ? fs.readdirSync(original)
        : [],
    )) {
      const file = path.posix.join(folder, name)
      const about = fs.statSync(path.join(source, file), { throwIfNoEntry: false })
      if (
        !about ||
        real.has(file) ||
        overlay.has(file) ||
        NOT_MIRRORED.test(name) ||
        (dirname(file) === directory && leftOut.includes(name))
      )
        continue
      if (about.isDirectory())
        fs.symlinkSync(path.join(source, file), path.join(target, file), 'junction')
      else if (about.isFile())
        fs.copyFileSync(
          path.join(source, file),
          path.join(target, file),
          fs.constants.COPYFILE_FICLONE,
        )
    }
  }
  for (const [file, content] of overlay)
    if (content !== null && !real.has(file)) fs.writeFileSync(path.join(target, file), content)
}

/** The plan's state has its moves and imports made already. They are undone, since the mirror's blocks may differ. */
function withoutMoves(resources: JsonObject[], { changes }: Plan): JsonObject[] {
  const origins = new Map(
    changes.flatMap((change) =>
      change.previousAddress
        ? [[formatSteps(stepsOf(change)), parseAddress(change.previousAddress)] as const]
        : [],
    ),
  )
  const imported = new Set(
    changes.filter((change) => change.importing).map((change) => formatSteps(stepsOf(change))),
  )
  const regrouped = new Map<string, JsonObject & { instances: Json[] }>()
  for (const resource of resources) {
    const outer = parseAddress(String(resource.module ?? ''))
    for (const instance of resource.instances as JsonObject[]) {
      const now = [
        ...outer,
        { block: `${resource.type}.${resource.name}`, key: instance.index_key as Key },
      ]
      if (imported.has(formatSteps(now))) continue
      const origin = origins.get(formatSteps(now))
      // An object that changed its type has the new type's attributes.
      const steps = origin?.at(-1)?.block.startsWith(`${resource.type}.`) ? origin : now
      const [module, last = { block: '', key: undefined }] = [
        formatSteps(steps.slice(0, -1)),
        steps.at(-1),
      ]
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

/** Undefined for an encrypted plan, which is no zip file. */
export function stateInPlan(planFile: string, plan: Plan): string | undefined {
  const bytes = fs.readFileSync(planFile)
  const zipped =
    bytes.toString('latin1', 0, 2) === 'PK'
      ? unzipSync(bytes, { filter: ({ name }) => name === 'tfstate' }).tfstate
      : undefined
  const state = zipped && parseExact(decode(zipped))
  if (!isObject(state)) return undefined
  // The plan has read data sources at the new addresses, and a module that holds anything cannot be moved to.
  const managed = (Array.isArray(state.resources) ? state.resources.filter(isObject) : []).filter(
    (resource) => resource.mode !== 'data',
  )
  return stringifyExact({
    ...state,
    resources: withoutMoves(managed, plan),
    lineage: state.lineage || 'mirror',
  })
}

export function useLocalState(
  directory: string,
  dataDirectory: string,
  workspace: string,
  state: string,
): void {
  const folder =
    workspace === 'default' ? directory : path.join(directory, 'terraform.tfstate.d', workspace)
  fs.mkdirSync(folder, { recursive: true })
  fs.writeFileSync(path.join(folder, 'terraform.tfstate'), state)
  fs.writeFileSync(path.join(directory, 'zzz_planward_override.tf'), LOCAL_BACKEND)
  fs.writeFileSync(path.join(dataDirectory, 'terraform.tfstate'), LOCAL_BACKEND_RECORD)
}
