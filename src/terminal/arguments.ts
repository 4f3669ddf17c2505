import { parseArgs } from 'node:util'
import { closest } from 'fastest-levenshtein'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { type Options, readOptions, specsFor } from '../config/options'

const COMMANDS = {
  review:
    'Plans each stack and prints the report. By default: the current folder if it is a stack, else the stacks that the change affects.',
  fix: 'The same review, and then writes the fixes into the working tree.',
  stacks: 'Prints the stacks that the change affects, and why.',
}
const SWITCHES = {
  'no-verify': 'The same as `--verify false`.',
  all: 'Every stack, and not only those that the change affects.',
  help: 'Prints this.',
  version: 'Prints the version.',
}

export interface Invocation {
  command: keyof typeof COMMANDS | 'help' | 'version'
  options: Options
  all: boolean
}

export function flagRows(): [flag: string, description: string][] {
  const withValue = specsFor('cli').map(([name, spec]): [string, string] => [
    `--${spec.flag ?? name} ${spec.placeholder}`,
    spec.description.replace(', one a line', ''),
  ])
  return [
    ...withValue,
    ...Object.entries(SWITCHES).map(([name, description]): [string, string] => [
      `--${name}`,
      description,
    ]),
  ]
}

export function helpText(): string {
  const rows = (entries: [string, string][]): string =>
    entries.map(([name, description]) => `  ${name}\n      ${description}\n`).join('')
  const commands = Object.entries(COMMANDS).map(([name, description]): [string, string] => [
    name === 'stacks' ? name : `${name} [DIR...]`,
    description,
  ])
  return `Usage: planward COMMAND [FLAGS]\n\nCommands:\n${rows(commands)}\nFlags:\n${rows(flagRows())}\nExit code: 0 pass, 1 fail, 2 could not review.\n`
}

export function readArguments(args: string[]): Invocation {
  const flags: Record<string, { type: 'string' | 'boolean'; multiple?: boolean; short?: string }> =
    {
      ...Object.fromEntries(
        specsFor('cli').map(([name, spec]) => [
          spec.flag ?? name,
          { type: 'string', multiple: true },
        ]),
      ),
      ...Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, { type: 'boolean' }])),
      help: { type: 'boolean', short: 'h' },
    }
  // Strict parsing would refuse `--plan-args -refresh=false`, whose value looks like a flag.
  const { values, positionals, tokens } = parseArgs({
    args,
    options: flags,
    allowPositionals: true,
    strict: false,
    tokens: true,
  })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    if (!(token.name in flags))
      throw new ReviewError(
        `${code(token.rawName)} is not a flag. Did you mean ${code(`--${closest(token.name, Object.keys(flags))}`)}?`,
      )
    if (flags[token.name]?.type === 'string' && !token.value)
      throw new ReviewError(`${code(token.rawName)} needs a value. See \`planward --help\`.`)
  }
  const [name, ...directories] = positionals
  const options = readOptions('cli', (option, spec) => {
    const given = [values[spec.flag ?? option] ?? []].flat().map(String)
    return option === 'verify' && values['no-verify']
      ? 'false'
      : spec.many
        ? given.join('\n')
        : option === 'plan-args'
          ? given.join(' ')
          : given.at(-1)
  })
  const command = values.version
    ? 'version'
    : values.help || name === 'help'
      ? 'help'
      : (Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]).find((one) => one === name)
  if (!command)
    throw new ReviewError(
      `${name ? `${code(name)} is not a command.` : 'Name a command.'} There are \`review\`, \`fix\` and \`stacks\`; see \`planward --help\`.`,
    )
  return {
    command,
    options: { ...options, 'working-directory': directories },
    all: values.all === true,
  }
}
