// Every option, defined once. The action's inputs, the command line's flags and their docs all follow from this table.
import { parse as parseShellWords } from 'shell-quote'
import { ReviewError } from '../common/errors'
import { code, codeList } from '../common/prose'

export interface OptionSpec<T = unknown> {
  description: string
  /** Where only one entry point has it. */
  only?: 'action' | 'cli'
  /** The flag's name, where it is not the input's. */
  flag?: string
  /** What stands for the value in `--help`. A switch has none. */
  placeholder?: string
  default?: string
  /** An input takes one a line, and a flag can be repeated. */
  many?: boolean
  parse(text: string, name: string): T
}

type About = Omit<OptionSpec, 'parse'>

const text = (about: About): OptionSpec<string | undefined> => ({
  ...about,
  parse: (value) => value || undefined,
})

const lines = (about: About): OptionSpec<string[]> => ({
  ...about,
  many: true,
  parse: (value) =>
    value
      .split(/\r?\n/)
      .map((line) => line.trim())
      .filter(Boolean),
})

function refuse(name: string, value: string, wanted: string): never {
  throw new ReviewError(`${code(name)} is ${code(value)}, but must be ${wanted}.`)
}

function choice<const T extends string>(
  choices: T[],
  about: About & { default: T },
): OptionSpec<T> {
  const parse = (value: string, name: string): T =>
    choices.find((one) => one === value.toLowerCase()) ??
    refuse(name, value, `${codeList(choices, 9, 'or')}`)
  return { placeholder: choices.join('|'), ...about, parse }
}

function matching(pattern: RegExp, wanted: string, about: About): OptionSpec<string | undefined> {
  function parse(value: string, name: string): string | undefined {
    if (value === '') return undefined
    return pattern.test(value) ? value : refuse(name, value, wanted)
  }
  return { ...about, parse }
}

/** Splits like a shell, but expands and runs nothing. */
export function splitArguments(value: string, name: string): string[] {
  const words = parseShellWords(value, (variable) => `$${variable}`).map((word) => {
    if (typeof word === 'string') return word
    if ('pattern' in word) return word.pattern
    throw new ReviewError(
      `${code(name)} holds a shell operator or a comment. It is not run by a shell, so quote that argument.`,
    )
  })
  const reserved = words.find((word) =>
    /^--?(?:out|lock|input|json|chdir|generate-config-out|state-out|detailed-exitcode|refresh-only)(?:=|$)/.test(
      word,
    ),
  )
  if (reserved && !/^--?(?:lock|input)=false$/.test(reserved)) {
    throw new ReviewError(
      `${code(name)} cannot hold ${code(reserved.split('=')[0] ?? '')}, since planward sets how the plan is run and saved. Leave it out.`,
    )
  }
  return words
}

export const TOOLS = ['terraform', 'tofu', 'terragrunt'] as const
export type Tool = (typeof TOOLS)[number]

export const OPTIONS = {
  'working-directory': lines({
    only: 'action',
    description:
      'Folders or globs to review, one a line. By default, the stacks that the change affects.',
  }),
  'plan-file': lines({
    flag: 'plan',
    placeholder: 'FILE',
    description:
      'Saved plans (JSON or binary; globs work) to review instead of planning. On the command line, `-` reads standard input.',
  }),
  tool: choice(['auto', ...TOOLS], {
    default: 'auto',
    description:
      'The program that plans. `auto` goes by the files in the stack, and then by what is installed.',
  }),
  workspace: text({ placeholder: 'NAME', description: 'The workspace to plan. It must exist.' }),
  'var-file': lines({
    placeholder: 'FILE',
    description: "Variable files, from each stack's folder.",
  }),
  'backend-config': lines({
    placeholder: 'FILE|KEY=VALUE',
    description: "Backend settings for `init`: files from each stack's folder, or `key=value`.",
  }),
  'plan-args': {
    placeholder: 'ARGS',
    description: 'More arguments for `plan`, quoted as in a shell.',
    parse: splitArguments,
  },
  'config-file': text({
    placeholder: 'FILE',
    description: "The configuration, by default `.github/planward.yml` in the repository's root.",
  }),
  'fail-on': choice(['error', 'warning', 'never'], {
    default: 'error',
    description:
      'The lowest severity that fails: `error`, `warning` or `never`. A review that could not be done always fails.',
  }),
  comment: choice(['auto', 'always', 'never'], {
    only: 'action',
    default: 'auto',
    description:
      '`auto` posts no new comment when nothing changes, but updates an old one. Also `always` and `never`.',
  }),
  'show-values': choice(['auto', 'true', 'false'], {
    default: 'auto',
    description:
      'Whether attribute values appear in any output. `auto` shows them in a private repository and on the command line. What is found to be secret is always hidden.',
  }),
  verify: choice(['true', 'false'], {
    default: 'true',
    description:
      'Plan again when a finding blocks: to prove a fix, and to see what the base commit plans. Stacks that read changed outputs are planned either way.',
  }),
  'timeout-minutes': matching(/^(?=.*[1-9])\d{1,4}(?:\.\d+)?$/, 'a number of minutes', {
    default: '60',
    placeholder: 'MINUTES',
    description: 'How long each command of the engine may take.',
  }),
  parallelism: matching(/^[1-9]\d?$/, 'a number from 1 to 99', {
    placeholder: 'STACKS',
    description:
      'How many stacks are planned at once. By default one more than the machine has processors, and at most 8.',
  }),
  id: matching(/^\w+(?:[./-]\w+)*$/, 'letters and digits, joined by `-`, `_`, `.` or `/`', {
    only: 'action',
    description:
      'Tells several uses in one pull request apart. Each gets its own comment and the status `planward/ID`.',
  }),
  'pr-number': matching(/^[1-9]\d*$/, "a pull request's number", {
    only: 'action',
    description: 'The pull request to review under `workflow_dispatch`.',
  }),
  command: choice(['review', 'stacks', 'plan', 'report'], {
    only: 'action',
    default: 'review',
    description:
      '`review` does everything in one job. For a matrix: `stacks` lists the work, `plan` writes one part, and `report` judges the parts and posts.',
  }),
  stack: lines({
    placeholder: 'NAME',
    description: 'Only the stacks of these names. For `command: plan`, pass `matrix.stack`.',
  }),
  reports: text({
    only: 'action',
    description: 'For `command: report`, the folder under which the parts are.',
  }),
  'github-token': text({
    only: 'action',
    default: '${{ github.token }}',
    description: 'The token for the comment, the status and approvals. The engine never gets it.',
  }),
  base: text({
    only: 'cli',
    placeholder: 'REF',
    description:
      "The branch or commit that the change is compared with, by default the repository's main branch.",
  }),
  explain: lines({
    only: 'cli',
    placeholder: 'ADDRESS',
    description:
      'Prints every object that this destroy could have moved to, with what speaks for it and against it.',
  }),
  format: choice(['text', 'markdown', 'json'], {
    only: 'cli',
    default: 'text',
    description: 'How the report is printed.',
  }),
} satisfies Record<string, OptionSpec>

export type Options = {
  [Name in keyof typeof OPTIONS]: ReturnType<(typeof OPTIONS)[Name]['parse']>
}

export const OUTPUTS = {
  verdict: '`pass`, `fail` or `error`.',
  headline: 'The verdict in one line of plain words, as in the status.',
  'has-changes': '`true` if any plan would change something.',
  'to-add': 'How many resources would be created.',
  'to-change': 'How many would be updated in place.',
  'to-replace': 'How many would be replaced.',
  'to-destroy': 'How many would be destroyed, not counting replacements.',
  'report-file': 'The path of the JSON report. For `command: plan`, the path of the part.',
  matrix:
    "From `command: stacks`: a JSON list with one `{ stack, …the stack's matrix values }` for each job.",
}

export function specsFor(entry: 'action' | 'cli'): [string, OptionSpec][] {
  return Object.entries<OptionSpec>(OPTIONS).filter(([, spec]) => (spec.only ?? entry) === entry)
}

export function readOptions(
  entry: 'action' | 'cli',
  given: (name: string, spec: OptionSpec) => string | undefined,
): Options {
  const read = ([name, spec]: [string, OptionSpec]): [string, unknown] => {
    const value = (spec.only ?? entry) === entry ? given(name, spec)?.trim() : undefined
    const fallback = spec.default?.startsWith('${{') ? '' : spec.default
    return [
      name,
      spec.parse(value || (fallback ?? ''), entry === 'cli' ? `--${spec.flag ?? name}` : name),
    ]
  }
  return Object.fromEntries(Object.entries<OptionSpec>(OPTIONS).map(read)) as Options
}
