// Reads the command line: the command, its folders and its flags.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { closest } from 'fastest-levenshtein'
import { ReviewError } from '../common/errors'
import { code, codeList } from '../common/prose'
import { type Options, readOptions, specsFor } from '../config/options'

const COMMANDS = {
  init: {
    usage: 'init',
    description:
      'Writes the workflow, and the configuration if one is needed. Asks nothing and overwrites nothing.',
  },
  review: {
    usage: 'review [DIR...]',
    description:
      'Plans each stack and prints the report. By default: the current folder if it is a stack, else the stacks that the change affects.',
  },
  fix: {
    usage: 'fix [DIR...]',
    description: 'The same review, and then writes the fixes into the working tree.',
  },
  stacks: {
    usage: 'stacks [DIR...]',
    description: 'Prints the stacks that the change affects, and why. Starts no engine.',
  },
}
const SWITCHES = {
  'no-verify': 'The same as `--verify false`.',
  all: 'Every stack, and not only those that the change affects.',
  help: 'Prints this.',
  version: 'Prints the version.',
}

type Command = keyof typeof COMMANDS | 'help' | 'version'
/** A name and what it does, for `--help` and the reference. */
type Row = [name: string, description: string]

/** What the command line asks for. */
export interface Invocation {
  command: Command
  options: Options
  all: boolean
}

export function flagRows(): Row[] {
  const withValue = specsFor('cli').map(([name, spec]): Row => [
    `--${spec.flag ?? name} ${spec.placeholder}`,
    spec.description.replace(', one a line', ''),
  ])
  const switches = Object.entries(SWITCHES).map(([name, about]): Row => [`--${name}`, about])
  return [...withValue, ...switches]
}

export function helpText(): string {
  const lines = (rows: Row[]): string =>
    rows.map(([name, description]) => `  ${name}\n      ${description}\n`).join('')
  const commands = Object.values(COMMANDS).map(({ usage, description }): Row => [
    usage,
    description,
  ])
  return [
    'Usage: planward COMMAND [FLAGS]\n',
    `Commands:\n${lines(commands)}`,
    `Flags:\n${lines(flagRows())}`,
    'Exit code: 0 pass, 1 fail, 2 could not review.\n',
  ].join('\n')
}

function knownFlags(): ParseArgsOptionsConfig {
  const flags: ParseArgsOptionsConfig = {}
  for (const [name, spec] of specsFor('cli'))
    flags[spec.flag ?? name] = { type: 'string', multiple: true }
  for (const name of Object.keys(SWITCHES)) flags[name] = { type: 'boolean' }
  return { ...flags, help: { type: 'boolean', short: 'h' } }
}

/** Node's strict mode would refuse `--plan-args -refresh=false`, so its checks are made here. */
function checkFlag(
  { name, rawName, value }: { name: string; rawName: string; value?: string },
  flags: ParseArgsOptionsConfig,
): void {
  if (!Object.hasOwn(flags, name)) {
    const meant = `--${closest(name, Object.keys(flags))}`
    throw new ReviewError(`${code(rawName)} is not a flag. Did you mean ${code(meant)}?`)
  }
  const takesValue = flags[name]?.type === 'string'
  if (takesValue ? !value : value !== undefined) {
    const problem = takesValue ? 'needs a value' : 'takes no value'
    throw new ReviewError(`${code(rawName)} ${problem}. See \`planward --help\`.`)
  }
}

function commandOf(name: string | undefined, values: Record<string, unknown>): Command {
  if (values.version) return 'version'
  if (values.help || name === 'help') return 'help'
  if (name !== undefined && Object.hasOwn(COMMANDS, name)) return name as Command
  const problem = name ? `${code(name)} is not a command.` : 'Name a command.'
  throw new ReviewError(
    `${problem} There are ${codeList(Object.keys(COMMANDS))}; see \`planward --help\`.`,
  )
}

export function readArguments(args: string[]): Invocation {
  const flags = knownFlags()
  const settings = { args, options: flags, allowPositionals: true, strict: false }
  const { values, positionals, tokens } = parseArgs({ ...settings, tokens: true })
  for (const token of tokens) if (token.kind === 'option') checkFlag(token, flags)

  const options = readOptions('cli', (option, spec) => {
    if (option === 'verify' && values['no-verify']) return 'false'
    const given = [values[spec.flag ?? option] ?? []].flat().map(String)
    if (option === 'plan-args') return given.join(' ')
    return spec.many ? given.join('\n') : given.at(-1)
  })
  const [name, ...directories] = positionals
  const command = commandOf(name, values)
  if (command === 'init' && directories.length > 0) {
    throw new ReviewError('`planward init` takes no folder. Run it inside the repository.')
  }
  return {
    command,
    options: { ...options, 'working-directory': directories },
    all: values.all === true,
  }
}
