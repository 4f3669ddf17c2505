// The stacks that the configuration lists: each folder of an entry, in each of its environments.
import { posix } from 'node:path'
import { asList, groupBy, unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { basename, join } from '../common/paths'
import { code, codeList } from '../common/prose'
import { splitArguments } from '../config/options'
import type { StackEntry } from '../config/stack-schema'
import { namesThatFit } from './environments/naming'
import { nothingAt } from './patterns'
import { defaultName, type Stack } from './stack'

/** What an entry is read against. */
export interface Listing {
  foldersAt(pattern: string): string[]
  /** Every file of the commit. */
  files(): string[]
  /** The change's own configuration is refused for a mistake. The base's is taken as it is. */
  isStrict: boolean
}

/** What each `${name}` stands for in one stack. */
type Values = Map<string, string>

export const ENVIRONMENT = '${environment}'
const PLACEHOLDER = /\$\{([\w-]+)\}/g

function valuesOfFolder(directory: string): Values {
  return new Map([
    ['directory', directory],
    ['folder', directory === '.' ? 'root' : basename(directory)],
    ['root', posix.relative(`/${directory}`, '/') || '.'],
  ])
}

function fill(text: string, values: Values): string {
  return text.replace(PLACEHOLDER, (whole, name: string) => values.get(name) ?? whole)
}

function environmentsAt(entry: StackEntry, directory: string, listing: Listing): Values[] {
  const own = valuesOfFolder(directory)
  const valuesOf = (name: string | number, more?: Record<string, unknown> | null): Values => {
    const given = Object.entries({ ...more, environment: name })
    return new Map([...own, ...given.map(([key, value]): [string, string] => [key, String(value)])])
  }
  const { environments } = entry
  if (environments === undefined) return [own]
  if (Array.isArray(environments)) return environments.map((name) => valuesOf(name))
  if (typeof environments === 'object') {
    return Object.entries(environments).map(([name, more]) => valuesOf(name, more))
  }
  if (!environments.includes(ENVIRONMENT)) return [valuesOf(environments)]
  const pattern = join(directory, fill(environments, own))
  return namesThatFit(pattern, ENVIRONMENT, listing.files()).map((name) => valuesOf(name))
}

/** An entry without environments may hold `${…}` that is not meant for planward, as in `env`. */
function refuseUnknownNames(entry: StackEntry, values: Values): void {
  const { directory, environments, ...settings } = entry
  const used = [...JSON.stringify(settings).matchAll(PLACEHOLDER)].map(([, name = '']) => name)
  const isChecked = (name: string): boolean => environments !== undefined || name === 'environment'
  const unknown = used.find((name) => isChecked(name) && !values.has(name))
  if (unknown === undefined) return
  const cure =
    environments === undefined
      ? 'Give the entry `environments`.'
      : `In ${code(values.get('environment') ?? '')} there are ${codeList([...values.keys()], 9)}.`
  throw new ReviewError(
    `The entry for ${codeList(asList(directory))} uses ${code(`\${${unknown}}`)}, which has no value. ${cure}`,
  )
}

/** Placeholders are filled after the split, so that a name with a space stays one argument. */
function argumentsOf(entry: StackEntry, values: Values): string[] {
  const hidden = (entry['plan-args'] ?? '').replace(PLACEHOLDER, '\0$1\0')
  const args = splitArguments(hidden, 'plan-args').map((arg) =>
    arg.replace(/\0([\w-]+)\0/g, (_, name: string) => values.get(name) ?? `\${${name}}`),
  )
  const variables = Object.entries(entry.variables ?? {})
  return [
    ...variables.map(([name, value]) => `-var=${name}=${fill(String(value), values)}`),
    ...args,
  ]
}

function stackOf(entry: StackEntry, directory: string, values: Values): Stack {
  const filled = (text: string): string => fill(text, values)
  const workspace = entry.workspace && filled(entry.workspace)
  const env = Object.entries(entry.env ?? {})
  const matrix = Object.entries(entry.matrix ?? {})
  return {
    name: entry.name
      ? filled(entry.name)
      : defaultName(directory, values.get('environment') ?? workspace),
    directory,
    tool: entry.tool,
    workspace,
    varFiles: asList(entry['var-file']).map(filled),
    backendConfig: asList(entry['backend-config']).map(filled),
    planArgs: argumentsOf(entry, values),
    env: Object.fromEntries(env.map(([name, value]) => [name, filled(String(value))])),
    matrix: Object.fromEntries(
      matrix.map(([name, value]) => [name, typeof value === 'string' ? filled(value) : value]),
    ),
  }
}

function stacksOfEntry(entry: StackEntry, listing: Listing): Stack[] {
  const directories = asList(entry.directory).flatMap((pattern) => {
    const found = listing.foldersAt(join(pattern.replaceAll('\\', '/')))
    if (found.length === 0 && listing.isStrict) throw nothingAt(pattern)
    return found
  })
  const stacks = unique(directories).flatMap((directory) =>
    environmentsAt(entry, directory, listing).map((values) => {
      if (listing.isStrict) refuseUnknownNames(entry, values)
      return stackOf(entry, directory, values)
    }),
  )
  if (stacks.length === 0 && listing.isStrict) {
    throw new ReviewError(
      `The entry for ${codeList(asList(entry.directory))} has no environment. Name them under \`environments\`, or correct its path, which starts at the stack's folder.`,
    )
  }
  return stacks
}

function refuseEqualNames(stacks: Stack[]): void {
  const twice = groupBy(stacks, (stack) => stack.name)
    .values()
    .find((group) => group.length > 1)
  if (twice) {
    throw new ReviewError(
      `Two stacks are named ${code(twice[0].name)}. Give each its own \`name\` in the configuration.`,
    )
  }
}

export function listedStacks(entries: StackEntry[], listing: Listing): Stack[] {
  const stacks = entries.flatMap((entry) => stacksOfEntry(entry, listing))
  if (listing.isStrict) refuseEqualNames(stacks)
  return stacks
}
