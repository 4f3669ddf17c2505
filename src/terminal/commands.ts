import fs from 'node:fs'
import picocolors from 'picocolors'
import { version } from '../../package.json'
import { cancellation } from '../common/cancellation'
import { explain, ReviewError } from '../common/errors'
import { inert, oneLine } from '../common/escapes'
import { fromRoot, leavesRoot } from '../common/paths'
import type { Options } from '../config/options'
import { localRevisions, type Revisions } from '../git/revisions'
import { failedReport, type Report } from '../policy/report'
import { toJson } from '../report/json'
import { COMMENT_BYTES, RULES_PAGE, toMarkdown } from '../report/markdown'
import { toText } from '../report/text'
import { chooseStacks, review, type ReviewRequest } from '../review'
import { helpText, type Invocation, readArguments } from './arguments'
import { writeFixes } from './write-fixes'

const EXIT_CODES = { pass: 0, fail: 1, error: 2 }
const DIFF_BUDGETS = { json: 0, markdown: COMMENT_BYTES, text: 250_000 }

const print = (text: string): void => void process.stdout.write(inert(text))
const tell = (line: string): void => void process.stderr.write(`${inert(oneLine(line))}\n`)

function render(report: Report, { format }: Options): string {
  if (format === 'json') return toJson(report)
  // `inert` makes text longer, so it is applied to what is measured.
  if (format === 'markdown')
    return toMarkdown(report, {
      mostBytes: COMMENT_BYTES,
      links: { rules: RULES_PAGE },
      finish: inert,
    })
  return toText(report, {
    color:
      picocolors.isColorSupported && (process.stdout.isTTY || Boolean(process.env.FORCE_COLOR)),
  })
}

/** Outside any repository, a folder that is named brings its own. */
function revisionsFor({ base, 'working-directory': [named] }: Options): Revisions {
  const here = localRevisions('.', base)
  if (here.repository || named === undefined || !fs.existsSync(named)) return here
  const there = localRevisions(named, base)
  return there.repository || leavesRoot(fromRoot(here.root, there.root)) ? there : here
}

function requestFor({ command, options, all }: Invocation): ReviewRequest {
  const revisions = revisionsFor(options)
  return {
    revisions,
    options,
    reach: {
      everything: all,
      here: command === 'stacks' ? undefined : fromRoot(revisions.root, fs.realpathSync('.')),
    },
    showValues: options['show-values'] !== 'false',
    diffBudget: DIFF_BUDGETS[options.format],
    signal: options['plan-file'].includes('-') ? new AbortController().signal : cancellation(),
    progress: (stack, step) => tell(`${stack.name}: ${step}…`),
  }
}

async function listStacks(request: ReviewRequest): Promise<number> {
  const { stacks, removed } = (await chooseStacks(request)).selection
  for (const { name } of removed) tell(`${name} is removed by this change.`)
  if (request.options.format === 'json')
    print(
      `${JSON.stringify(
        stacks.map(({ name, directory, reason }) => ({ name, directory, reason })),
        null,
        2,
      )}\n`,
    )
  else if (stacks.length === 0)
    tell(
      request.reach.everything
        ? 'No stack was found. List yours in the configuration.'
        : 'No stack is affected. `--all` lists every stack.',
    )
  else
    print(
      stacks.map(({ name, reason }) => `${oneLine(name)}${reason ? `\t${reason}` : ''}\n`).join(''),
    )
  return 0
}

async function runReview(invocation: Invocation): Promise<number> {
  const request = requestFor(invocation)
  if (invocation.command === 'stacks') return listStacks(request)
  const report = await review(request)
  const { base, 'working-directory': directories, 'plan-file': plans } = invocation.options
  // Without the base, a stack that the change deletes is not seen at all.
  if (
    report.verdict === 'pass' &&
    base &&
    !request.revisions.base &&
    directories.length + plans.length === 0
  )
    throw new ReviewError(
      `Nothing blocks in the plans, but the base is missing: ${request.revisions.noBase}. Fetch it, or correct \`--base\`.`,
    )
  const written = invocation.command === 'fix' ? writeFixes(report, request.revisions) : undefined
  print(render(report, invocation.options))
  if (invocation.options.format !== 'text')
    for (const { name, error } of report.stacks)
      if (error) tell(`planward: ${name}: ${error.message}`)
  if (written)
    tell(
      written.length > 0
        ? `Wrote ${written.join(', ')}. Review again to see what is left.`
        : 'There is nothing to write. `fix` adds only `moved` blocks that work as the code stands.',
    )
  return EXIT_CODES[report.verdict]
}

/** Runs the command line, and gives its exit code. */
export async function runCommand(args: string[]): Promise<number> {
  let invocation: Invocation | undefined
  try {
    invocation = readArguments(args)
    if (invocation.command !== 'help' && invocation.command !== 'version')
      return await runReview(invocation)
    print(invocation.command === 'help' ? helpText() : `${version}\n`)
    return 0
  } catch (error) {
    tell(`planward: ${explain(error)}`)
    if (invocation && invocation.command !== 'stacks' && invocation.options.format !== 'text')
      print(render(failedReport(explain(error)), invocation.options))
    return EXIT_CODES.error
  }
}
