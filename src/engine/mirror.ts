// The mirror is a private copy of what the engine was given, with the first plan's refreshed state
// as a local file. Planning there needs no init, no refresh and no request to the backend, so it
// is the quick way to try `moved` blocks out.
import fs from 'node:fs'
import path from 'node:path'
import { ReviewError } from '../common/errors'
import { fromRoot, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { JsonObject } from '../plan/json'
import { makeCopy, type Overlay } from './copy'
import { BACKEND_RECORD, copyIfThere, linkProviders, MODULE_LIST } from './data-directory'
import type { Driver } from './driver'
import { useLocalState } from './local-state'

export interface Mirror {
  /** By their path in the repository. */
  files: Overlay
  /** Undefined where the state is encrypted. The real backend is read then, which planning never writes. */
  state: string | undefined
  workspace: string
  /** The first plan's root variables. */
  variables: JsonObject
}

/** The same files by their path for the engine, which differs under Terragrunt. */
function forEngine(files: Overlay, driver: Driver): Overlay {
  const overlay: Overlay = new Map()
  for (const [file, content] of files) {
    const target = fromRoot(driver.places().top, driver.toEngine(file))
    if (leavesRoot(target)) {
      throw new ReviewError(`${code(file)} is not among the files that the engine was given.`)
    }
    overlay.set(target, content)
  }
  return overlay
}

/** Plans a stack that has just been planned again, and gives the JSON. */
export async function planInMirror(driver: Driver, mirror: Mirror): Promise<string> {
  const original = driver.places()
  using home = fs.mkdtempDisposableSync(path.join(driver.site.scratch, 'mirror-'))
  const top = path.join(home.path, 'tree', path.basename(original.top))
  const directory = fromRoot(original.top, original.working)
  const working = path.join(top, directory)
  const data = path.join(home.path, 'data')

  const overlay = forEngine(mirror.files, driver)
  makeCopy({ from: original.top, to: top, directory, overlay, linksFolders: true })
  linkProviders(path.join(original.data, 'providers'), path.join(data, 'providers'))
  copyIfThere(original.data, data, MODULE_LIST)
  if (mirror.state === undefined) copyIfThere(original.data, data, BACKEND_RECORD)
  else useLocalState({ working, data }, mirror.workspace, mirror.state)

  const own = { TF_DATA_DIR: data, TF_WORKSPACE: mirror.workspace, TF_PLUGIN_CACHE_DIR: undefined }
  const invocation = {
    program: driver.engine(),
    title: path.parse(driver.engine()).name.replace('-bin', ''),
    prefix: [`-chdir=${working}`],
    // Starting where the first plan did keeps `path.cwd`, and the version that a version manager picks.
    cwd: driver.request.isUnit ? original.working : driver.invocation().cwd,
    env: { ...driver.site.env, ...own },
  }
  const args = [...driver.planArguments(), ...driver.mirrorVariables(mirror.variables)]
  const planFile = path.join(home.path, 'plan')
  const { error } = await driver.plan(invocation, [...args, '-refresh=false'], planFile)
  if (error) throw error
  return await driver.show(invocation, planFile)
}
