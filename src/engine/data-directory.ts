// What `init` leaves behind: the lock file, and the data directory that is usually `.terraform`.
import fs from 'node:fs'
import path from 'node:path'
import { embeddedJson, isObject, type Json, type JsonObject, valueAt } from '../plan/json'

export const LOCK_FILE = '.terraform.lock.hcl'
export const DATA_DIRECTORY = '.terraform'
export const UNIT_CACHE = '.terragrunt-cache'
export const BACKEND_RECORD = 'terraform.tfstate'
export const MODULE_LIST = path.join('modules', 'modules.json')
/** Where a root module without a backend keeps the state of `default`, and those of other workspaces. */
export const LOCAL_STATES = ['terraform.tfstate', 'terraform.tfstate.d'] as const

/** A backend with every setting resolved, secrets among them. */
export interface RecordedBackend {
  type: string
  settings: JsonObject
}

export function readIfThere(file: string): string | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined
}

export function copyIfThere(from: string, to: string, name: string): void {
  if (!fs.existsSync(path.join(from, name))) return
  fs.cpSync(path.join(from, name), path.join(to, name), { recursive: true, dereference: true })
}

/** Another run that reads the file meanwhile sees all of the old one or all of the new. */
export function replaceFile(file: string, content: string): void {
  const draft = `${file}.${process.pid}`
  fs.writeFileSync(draft, content)
  fs.renameSync(draft, file)
}

function readJson(file: string): Json | undefined {
  return embeddedJson(readIfThere(file) ?? '')
}

/** `init` records nothing for a configuration without a backend, whose state is a local file. */
export function recordedBackend(dataDirectory: string): RecordedBackend {
  const backend = valueAt(readJson(path.join(dataDirectory, BACKEND_RECORD)), ['backend'])
  const settings = valueAt(backend, ['config'])
  return {
    type: String(valueAt(backend, ['type']) ?? 'local'),
    settings: isObject(settings) ? settings : {},
  }
}

/** The absolute folder of each installed module, by its path: `module.a.module.b.`. */
export function installedModules(dataDirectory: string, directory: string): Map<string, string> {
  const modules = valueAt(readJson(path.join(dataDirectory, MODULE_LIST)), ['Modules'])
  const entries = (Array.isArray(modules) ? modules : []).filter(isObject)
  const pathOf = (key: string): string =>
    key
      .split('.')
      .filter(Boolean)
      .map((name) => `module.${name}.`)
      .join('')
  return new Map(
    entries.map(({ Key, Dir }) => [pathOf(String(Key)), path.resolve(directory, String(Dir))]),
  )
}

/** The providers in a folder, each as HOST/NAMESPACE/TYPE/VERSION/PLATFORM. */
export function providersIn(folder: string): string[] {
  return fs.globSync('*/*/*/*/*', { cwd: folder }).sort()
}

/** Links each installed provider into another folder of the same layout. */
export function linkProviders(from: string, to: string): void {
  for (const provider of providersIn(from)) {
    const [source, link] = [path.join(from, provider), path.join(to, provider)]
    const isInstalled = fs.statSync(source, { throwIfNoEntry: false })?.isDirectory()
    if (!isInstalled || fs.existsSync(link)) continue
    fs.mkdirSync(path.dirname(link), { recursive: true })
    fs.symlinkSync(fs.realpathSync(source), link, 'junction')
  }
}

/** The folders of a Terragrunt unit's own cache in which the user's runs have left one of these names. */
export function cachedRuns(unit: string, names: readonly string[]): string[] {
  const patterns = names.map((name) => `${UNIT_CACHE}/*/*/**/${name}`)
  const found = fs.globSync(patterns, { cwd: unit })
  return [...new Set(found.map((file) => path.join(unit, path.dirname(file))))]
}
