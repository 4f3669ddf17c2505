// Prints the tables of docs/benchmarks.md: `npm run bench [-- SECTION...]`. Every figure is a ratio within one run.
import assert from 'node:assert'
import fs from 'node:fs'
import path from 'node:path'
import { build } from 'esbuild'
import { action, cli } from './entries.mjs'
import { inProject, median, node, peakMemory, scratch, succeed, timeInTurns } from './measure.mjs'
import * as plans from './plans.mjs'
import { liveStacks, monorepo, pullRequest, write } from './repositories.mjs'

const FORMATS = ['json', 'markdown', 'text']
const emptyNode = node(['-e', '0'])
const ratio = (measured, reference) =>
  (measured / reference).toFixed(measured < 2 * reference ? 2 : 1)
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`)
const header = (...cells) => [
  console.log(),
  row(...cells),
  row(...cells.map((_, at) => (at === 0 ? '---' : '--:'))),
]

const reviews = (file, options) => [
  ...FORMATS.map((format) => cli(['review', '--plan', file, '--format', format], options)),
  action({ 'plan-file': file }, options),
]

/** Saves a generated plan, and checks the review's answer before anything is timed. */
async function saved({ text, moves, verdict }) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, 'plan-')), 'plan.json')
  fs.writeFileSync(file, text)
  const jobs = reviews(file, { exitCode: verdict === 'pass' ? 0 : 1 })
  assert.equal(JSON.parse(await jobs[0]()).stacks[0].moves.length, moves)
  const parse = node([
    '-e',
    'JSON.parse(require("fs").readFileSync(process.argv[1], "utf8"))',
    file,
  ])
  return { file, jobs, parse, megabytes: Math.round(text.length / 1e6) }
}

async function small() {
  header('small saved plan ÷ `node -e 0`', ...FORMATS, 'action')
  const example = (name) => fs.readFileSync(inProject(`examples/rename/${name}`), 'utf8')
  const before = fs.readFileSync(inProject('__tests__/scenarios/plain-rename/before/main.tf'))
  const cases = {
    'the plan alone': {},
    'with its sources and git history': await pullRequest(
      { 'main.tf': before },
      { 'main.tf': example('main.tf') },
    ),
  }
  for (const [name, { cwd = scratch, ...commits }] of Object.entries(cases)) {
    write(cwd, { 'plan.json': example('plan.json') })
    const [reference, ...measured] = await timeInTurns(
      [emptyNode, ...reviews('plan.json', { cwd, ...commits, exitCode: 1 })],
      21,
    )
    row(name, ...measured.map((time) => ratio(time, reference)))
  }
}

async function large() {
  header('large saved plan ÷ reading and parsing it', 'MB', ...FORMATS, 'action', 'memory')
  const cases = {
    '4,000 moves': () => plans.moves(4000),
    '4,000 moves, 12 modules deep': () => plans.moves(4000, 12),
    '5,000 destroys': () => plans.destroys(5000),
    '10,000 creates': () => plans.creates(10_000),
    '1,000 updates of large policies': () => plans.policies(1000),
    '4,000 unrelated destroys and creates': () => plans.unrelated(4000),
    'a chain of 4,000 references': () => plans.chain(4000),
    '5,000 twins that cannot be paired': () => plans.twins(5000),
  }
  for (const [name, make] of Object.entries(cases)) {
    const { jobs, parse, megabytes } = await saved(make())
    const [reference, ...measured] = await timeInTurns([parse, ...jobs], 5)
    row(
      name,
      megabytes,
      ...measured.map((time) => ratio(time, reference)),
      ratio(await peakMemory(jobs[0]), await peakMemory(parse)),
    )
  }
}

async function growth() {
  header('ten times the input', 'time', 'memory')
  for (const [shape, count] of Object.entries({
    moves: 1000,
    destroys: 1000,
    unrelated: 1000,
    chain: 1000,
    twins: 2000,
  })) {
    const jobs = [
      (await saved(plans[shape](count * 10))).jobs[0],
      (await saved(plans[shape](count))).jobs[0],
    ]
    const name = `${count.toLocaleString('en')} to ${(count * 10).toLocaleString('en')} ${shape}`
    row(
      name,
      ratio(...(await timeInTurns(jobs, 3))),
      ratio(await peakMemory(jobs[0]), await peakMemory(jobs[1])),
    )
  }
  const { file } = await saved(plans.policies(200))
  const copies = (count) => {
    const folder = fs.mkdtempSync(path.join(scratch, 'plans-'))
    for (let at = 0; at < count; at++) fs.linkSync(file, path.join(folder, `${at}.json`))
    return cli(['review', '--plan', '*.json', '--format', 'json'], { cwd: folder })
  }
  const jobs = [copies(300), copies(30)]
  row(
    '30 to 300 plans of 5 MB',
    ratio(...(await timeInTurns(jobs, 1))),
    ratio(await peakMemory(jobs[0]), await peakMemory(jobs[1])),
  )
}

async function sources() {
  header('one rename beside a large var-file ÷ `node -e 0`', 'time', 'memory')
  const example = (name) => fs.readFileSync(inProject(`examples/rename/${name}`), 'utf8')
  const user = (_, at) => `  u${at} = { email = "u${at}@example.com", groups = ["a", "b"] }\n`
  const base = {
    'main.tf': fs.readFileSync(inProject('__tests__/scenarios/plain-rename/before/main.tf')),
    'users.tf': 'variable "users" {\n}\n',
    'terraform.tfvars': `users = {\n${Array.from({ length: 30_000 }, user).join('')}}\n`,
  }
  const { cwd } = await pullRequest(base, { 'main.tf': example('main.tf') })
  write(cwd, { 'plan.json': example('plan.json') })
  const job = cli(['review', '--plan', 'plan.json', '--format', 'json'], { cwd, exitCode: 1 })
  const memory = ratio(await peakMemory(job), await peakMemory(emptyNode))
  row('30,000 entries', ratio(...(await timeInTurns([job, emptyNode], 5))), memory)
}

async function rules() {
  header('the rules', 'time ÷ the rest of the review')
  const outfile = path.join(scratch, 'rules.cjs')
  await build({
    entryPoints: [inProject('bench/rules.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    external: ['web-tree-sitter'],
  })
  const cases = {
    '4,000 moves': plans.moves(4000),
    '1,000 updates of large policies': plans.policies(1000),
  }
  for (const [name, plan] of Object.entries(cases)) {
    const { file, jobs } = await saved(plan)
    const samples = []
    const [whole] = await timeInTurns(
      [jobs[0], async () => samples.push(Number(await node([outfile, file])()))],
      5,
    )
    row(name, ratio(median(samples), whole - median(samples)))
  }
}

async function stacks() {
  header('listing affected stacks ÷ `node -e 0`', 'command line', 'action')
  const { base, change, affected } = monorepo(500, 100)
  const repository = await pullRequest(base, change)
  const jobs = [
    cli(['stacks', '--format', 'json'], repository),
    action({ command: 'stacks' }, repository),
  ]
  assert.deepEqual(new Set(JSON.parse(await jobs[0]()).map(({ name }) => name)), new Set(affected))
  const [reference, ...measured] = await timeInTurns([emptyNode, ...jobs], 9)
  row('500 stacks and 100 modules', ...measured.map((time) => ratio(time, reference)))
}

async function compareLive(name, repository, directories, exitCode, rounds) {
  const inEach = (job) => async () => {
    for (const directory of directories) await job(path.join(repository.cwd, directory))
  }
  const bare = inEach(async (cwd) => {
    for (const args of [
      'init -input=false',
      'plan -input=false -out=plan.bin',
      'show -json plan.bin',
    ])
      await succeed('terraform', args.split(' '), { cwd })
  })
  // Every job starts from a fresh checkout, as on a runner.
  const tidy = inEach((cwd) =>
    fs.rmSync(path.join(cwd, '.terraform'), { recursive: true, force: true }),
  )
  const options = { ...repository, exitCode }
  const jobs = [bare, cli(['review', '--no-verify'], options), action({ verify: 'false' }, options)]
  const [reference, ...measured] = (
    await timeInTurns(
      jobs.flatMap((job) => [tidy, job]),
      rounds,
    )
  ).filter((_, at) => at % 2 === 1)
  row(name, (reference / 1000).toFixed(1), ...measured.map((time) => ratio(time, reference)))
}

const applyIn = (directories) => async (root) => {
  for (const cwd of directories.map((directory) => path.join(root, directory)))
    for (const args of [['init'], ['apply', '-auto-approve']])
      await succeed('terraform', [...args, '-input=false'], { cwd })
}
const liveHeader = () =>
  header('live ÷ bare `init`, `plan` and `show`', 'bare seconds', 'command line', 'action')

async function live() {
  liveHeader()
  const { base, change, directories } = liveStacks(20)
  await compareLive(
    '20 stacks, against a serial loop',
    await pullRequest(base, change, applyIn(directories)),
    directories,
    0,
    3,
  )
}

/** Applies a scenario, so it runs only when named, and only against an emulator on this machine. */
async function aws() {
  assert.match(
    process.env.AWS_ENDPOINT_URL ?? '',
    /^http:\/\/(?:127\.0\.0\.1|localhost):/,
    'Point AWS_ENDPOINT_URL at a local moto.',
  )
  liveHeader()
  const side = (name) => {
    const folder = inProject(`__tests__/scenarios/plain-rename/${name}`)
    return Object.fromEntries(
      fs.readdirSync(folder).map((file) => [file, fs.readFileSync(path.join(folder, file))]),
    )
  }
  await compareLive(
    'one AWS stack',
    await pullRequest(side('before'), side('after'), applyIn(['.'])),
    ['.'],
    1,
    7,
  )
}

const SECTIONS = { small, large, growth, sources, rules, stacks, live, aws }
const named = process.argv.slice(2)
for (const name of named.length > 0
  ? named
  : Object.keys(SECTIONS).filter((section) => section !== 'aws')) {
  assert(name in SECTIONS, `The sections are ${Object.keys(SECTIONS).join(', ')}.`)
  await SECTIONS[name]()
}
