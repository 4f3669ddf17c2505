// What `init` leaves behind.
import fs from 'node:fs'
import path from 'node:path'
import { embeddedJson, isObject, type Json, type JsonObject, valueAt } from '../plan/json'

export const LOCK_FILE = '.terraform.lock.hcl'
export const BACKEND_RECORD = 'terraform.tfstate'
export const MODULE_LIST = path.join('modules', 'modules.json')

export function readIfThere(file: string): string | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined
}

export function copyIfThere(from: string, to: string, name: string): void {
  if (fs.existsSync(path.join(from, name)))
    fs.cpSync(path.join(from, name), path.join(to, name), { recursive: true })
}

function readJson(file: string): Json | undefined {
  return embeddedJson(readIfThere(file) ?? '')
}

/** The backend with every setting resolved, secrets among them. */
export function recordedBackend(dataDirectory: string): { type: string; settings: JsonObject } {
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
  return new Map(
    entries.map(({ Key, Dir }) => [
      String(Key).replace(/[^.]+\.?/g, (name) => `module.${name.replace('.', '')}.`),
      path.resolve(directory, String(Dir)),
    ]),
  )
}

/** Links each installed provider (HOST/NAMESPACE/TYPE/VERSION/PLATFORM) into another folder of the same layout. */
export function linkProviders(from: string, to: string, depth = 5): void {
  if (
    !fs.statSync(from, { throwIfNoEntry: false })?.isDirectory() ||
    (depth === 0 && fs.existsSync(to))
  )
    return
  if (depth === 0) return fs.symlinkSync(fs.realpathSync(from), to, 'junction')
  fs.mkdirSync(to, { recursive: true })
  for (const name of fs.readdirSync(from))
    linkProviders(path.join(from, name), path.join(to, name), depth - 1)
}
