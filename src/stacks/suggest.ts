// Writes a `stacks` list for a whole repository, filled in as far as its files allow.
import { isDeepStrictEqual } from 'node:util'
import { groupBy, sole, unique } from '../common/collections'
import { basename, dirname, join } from '../common/paths'
import { type Environment, fromStack, type InferredRoot } from './environments/pairing'
import type { Layout } from './layout'
import { ENVIRONMENT } from './listed'
import type { RootModule } from './root-module'

/** An entry without its folders, so that roots with equal entries can share one. */
interface Settings {
  environments?: string[]
  workspace?: string
  'var-file'?: string[]
  'backend-config'?: string[]
}

const suggested = new WeakMap<Layout, string>()

/** Replaces `name` where it is a whole word of a path: `dev` in `env/dev.tfvars`, not in `devops`. */
function withPlaceholder(path: string, name: string, placeholder: string): string {
  if (name === '' || name === '.') return path
  const word = name.replace(/[^\w]/g, '\\$&')
  return path.replace(new RegExp(`(?<=^|[/._-])${word}(?=[/._-]|$)`, 'g'), () => placeholder)
}

/** The backend settings that only a person knows. One that is set may still differ by environment. */
function blanksOf(root: RootModule, environment: Environment, all: Environment[]): string[] {
  const files = fromStack(root.directory, environment.backendFiles)
  if (root.backend()?.type === 'cloud') return []
  const lacking = root.lackingSettings(files)
  const alike = all.filter((other) =>
    isDeepStrictEqual(other.backendFiles, environment.backendFiles),
  )
  if (lacking.length === 0 && alike.length > 1 && root.leavesPathOpen(files)) lacking.push('path')
  const whose = all.length > 1 ? ` of ${ENVIRONMENT}` : ''
  return lacking.map((name) => `${name}=<${name.replaceAll('_', ' ')}${whose}>`)
}

function settingsOf(root: RootModule, environment: Environment, all: Environment[]): Settings {
  const name = all.length > 1 ? environment.name : ''
  const general = (path: string): string =>
    withPlaceholder(withPlaceholder(path, name, ENVIRONMENT), basename(root.directory), '${folder}')
  const paths = (files: string[]): string[] => fromStack(root.directory, files).map(general)
  return {
    workspace: environment.workspace && general(environment.workspace),
    'var-file': paths(environment.varFiles),
    'backend-config': [...paths(environment.backendFiles), ...blanksOf(root, environment, all)],
  }
}

/** Environments whose settings differ only by their names share an entry. */
function entriesOf({ root, environments, possible }: InferredRoot): Settings[] {
  const more = possible()
  const filesIn = (some: Environment[]): number =>
    some.flatMap(({ varFiles, backendFiles }) => [...varFiles, ...backendFiles]).length
  const all = filesIn(more) > filesIn(environments) ? more : environments
  const alike = groupBy(all, (environment) => JSON.stringify(settingsOf(root, environment, all)))
  return [...alike.values()].map((group) => ({
    environments: all.length > 1 ? group.map(({ name }) => name) : undefined,
    ...settingsOf(root, group[0], all),
  }))
}

/** `envs/*`, or `envs/!(sandbox)` for all but a few, in place of three or more folders. */
function globFor(parent: string, folders: string[], layout: Layout): string | undefined {
  if (folders.length < 3) return undefined
  const others = layout.foldersAt(join(parent, '*')).filter((one) => !folders.includes(one))
  if (2 * others.length > folders.length) return undefined
  const names = others.map((other) => basename(other))
  const glob = join(parent, names.length > 0 ? `!(${names.join('|')})` : '*')
  return isDeepStrictEqual(layout.foldersAt(glob), folders) ? glob : undefined
}

function shortened(directories: string[], layout: Layout): string[] {
  const byParent = groupBy(directories, (directory) => dirname(directory))
  return [...byParent].flatMap(([parent, folders]) => globFor(parent, folders, layout) ?? folders)
}

/** Quoted unless YAML is sure to read it as this text. JSON's quoting is valid YAML. */
function scalar(value: string): string {
  const isPlain =
    /^(?:[a-z_$]|\.+[/a-z])[\w./${}=<>*!()| -]*(?<! )$/i.test(value) &&
    !/^(?:true|false|null|yes|no|on|off|y|n|\.inf|\.nan)$/i.test(value)
  return isPlain ? value : JSON.stringify(value)
}

function linesOf(key: string, value: string | string[] | undefined): string[] {
  const values = [value ?? []].flat().map(scalar)
  if (values.length === 0) return []
  if (key === 'environments') {
    // Braces have a meaning between brackets.
    const names = [value]
      .flat()
      .map((name = '') => (/[{}]/.test(name) ? JSON.stringify(name) : scalar(name)))
    return [`${key}: [${names.join(', ')}]`]
  }
  const only = sole(values)
  return only ? [`${key}: ${only}`] : [`${key}:`, ...values.map((one) => `  - ${one}`)]
}

function write(layout: Layout): string {
  const entries = [
    ...layout
      .inferred()
      .flatMap((inferred) =>
        entriesOf(inferred).map((settings) => ({ directory: inferred.root.directory, settings })),
      ),
    ...layout.units().map(({ directory }) => ({ directory, settings: {} as Settings })),
  ]
  const settingsLines = (settings: Settings): string[] =>
    Object.entries(settings).flatMap(([key, value]) => linesOf(key, value as string | string[]))
  const groups = groupBy(entries, ({ settings }) => settingsLines(settings).join('\n'))
  const lines = [...groups.values()].flatMap((group) => {
    const directories = shortened(unique(group.map(({ directory }) => directory)).sort(), layout)
    const entry = [...linesOf('directory', directories), ...settingsLines(group[0].settings)]
    return entry.map((line, at) => `${at === 0 ? '  - ' : '    '}${line}`)
  })
  return ['stacks:', ...lines, ''].join('\n')
}

/** It lists every stack, and not only those in need, since a `stacks` list replaces discovery. */
export function suggestConfiguration(layout: Layout): string {
  return suggested.getOrInsertComputed(layout, () => write(layout))
}
