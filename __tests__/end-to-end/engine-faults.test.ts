// A real engine cannot be made to hang or flood on demand, so a script stands in for it here.
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { filesIn, folder, read } from '../support/folders'
import { commandsIn, hub } from '../support/github'
import { planOf } from '../support/plans'
import { report } from '../support/run'

function engine(onPlan, name = 'terraform') {
  const script = `#!/usr/bin/env node
const fs = require('node:fs'), path = require('node:path'), { spawn } = require('node:child_process')
const note = (name, value) => fs.writeFileSync(path.join(__dirname, name), String(value))
const command = process.argv[2]
if (command === 'init') fs.writeFileSync('.terraform.lock.hcl', '# written by init')
if (command === 'show') console.log(${JSON.stringify(planOf([]))})
if (command === 'plan') { fs.writeFileSync(process.argv.at(-1).slice(5), 'a plan with secrets'); ${onPlan} }`
  const bin = folder({ [name]: script })
  fs.chmodSync(path.join(bin, name), 0o755)
  return { bin, PATH: `${bin}${path.delimiter}${process.env.PATH}` }
}

const HANG = `process.on('SIGINT', () => {}); setInterval(() => {}, 1000)
note('pids', [process.pid, spawn(process.execPath, ['-e', 'process.on("SIGINT", () => {}); setInterval(() => {}, 1000)'], { stdio: 'inherit' }).pid])`

/** A process that has ended but that nobody has collected still takes signals. */
const isRunning = (pid) =>
  fs.existsSync(`/proc/${pid}/status`) && !/State:\s+Z/.test(read('/proc', `${pid}/status`))

async function reviewWith(onPlan, args = []) {
  const [{ bin, PATH }, root, temp] = [engine(onPlan), folder({ 'main.tf': '' }), folder()]
  const run = await report(root, args, { env: { PATH, TMPDIR: temp } })
  expect([Object.keys(filesIn(root)), fs.readdirSync(temp)]).toEqual([['main.tf'], []])
  return { ...run, bin }
}

test('a hang ends at the time limit, with everything that the engine started', async () => {
  const { code, stacks, bin } = await reviewWith(HANG, ['--timeout-minutes', '0.05'])
  expect([code, stacks[0].error]).toEqual([
    2,
    expect.stringMatching(/`terraform plan` did not finish in time/),
  ])
  expect(read(bin, 'pids').split(',').filter(isRunning)).toEqual([])
})

test('a kill is named', async () => {
  expect((await reviewWith("process.kill(process.pid, 'SIGKILL')")).stacks[0].error).toMatch(
    /killed by SIGKILL/,
  )
})

test('output without end is cut off and named', async () => {
  const flood =
    "const chunk = Buffer.alloc(2 ** 20, 'x'); let left = 2048; const next = () => left-- > 0 && process.stdout.write(chunk, next); next()"
  expect((await reviewWith(flood)).stacks[0].error).toMatch(/more than the limit of 500 MB/)
})

test('a full disk is named, and the plan file that was begun is not read', async () => {
  const { verdict, stacks } = await reviewWith(
    "console.error('Error: Failed to write plan file\\n\\nwrite: no space left on device'); process.exit(1)",
  )
  expect([verdict, stacks[0].error]).toEqual(['error', expect.stringContaining('The disk is full')])
})

test('cancelling stops the engine, tidies up and turns the status red', async () => {
  const [github, { bin, PATH }] = [await hub({ 'main.tf': '' }, { 'main.tf': '# x' }), engine(HANG)]
  const { child, result } = github.launch({ env: { PATH } })
  while (!fs.existsSync(path.join(bin, 'pids'))) await sleep(50)
  child.kill('SIGINT')
  const { code, temp } = await result
  expect([code, github.states, Object.keys(filesIn(github.workspace))]).toEqual([
    1,
    ['pending', 'error'],
    ['main.tf'],
  ])
  expect(fs.readdirSync(temp).filter((name) => /^planward-(?!report)/.test(name))).toEqual([])
  expect(read(bin, 'pids').split(',').filter(isRunning)).toEqual([])
})

test("the engine keeps its credentials, gets nothing of the runner's, and is not obeyed", async () => {
  const github = await hub({ 'main.tf': '' }, { 'main.tf': '# x' })
  const { bin, PATH } = engine(
    "note('env', JSON.stringify(process.env)); note('args', process.argv); console.error('::add-mask::x\\n##[error]y ' + process.env.AWS_SECRET_ACCESS_KEY); process.exit(1)",
  )
  const kept = {
    AWS_SECRET_ACCESS_KEY: 'cloud-secret-key',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc-request',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'u',
  }
  const run = await github.run({
    env: { PATH, ...kept, ACTIONS_RUNTIME_TOKEN: 'runtime', GH_TOKEN: 'workflow-token' },
  })
  const seen = JSON.parse(read(bin, 'env'))
  expect(seen).toMatchObject(kept)
  expect(
    Object.keys(seen).filter((name) =>
      /^INPUT_|^GH_TOKEN|RUNTIME_TOKEN|^GITHUB_(?:OUTPUT|ENV|STEP_SUMMARY)/.test(name),
    ),
  ).toEqual([])
  expect(read(bin, 'args')).toContain('-lock=false')
  expect(
    commandsIn(run.log).filter((line) => !line.startsWith('::error') || line.includes('##[')),
  ).toEqual([])
  expect(JSON.stringify([run, github.own])).not.toContain('cloud-secret-key')
})

test("a setup action's wrapper is passed over", async () => {
  const [wrapper, real] = [engine('process.exit(1)'), engine('', 'terraform-bin')]
  expect(
    (
      await report(folder({ 'main.tf': '' }), [], {
        env: { PATH: wrapper.PATH, TERRAFORM_CLI_PATH: real.bin },
      })
    ).verdict,
  ).toBe('pass')
})

test.each([
  ['its version', 'echo terragrunt version v0.99.4'],
  ['a flag that it lacks', 'echo "flag provided but not defined: -no-tips" >&2; exit 1'],
])('Terragrunt before 1.0 is known by %s, and runs nothing', async (_, answer) => {
  const bin = folder({ terragrunt: `#!/bin/sh\necho "$@" >> "$0.calls"\n${answer}\n` })
  fs.chmodSync(path.join(bin, 'terragrunt'), 0o755)
  const env = { PATH: `${bin}${path.delimiter}${process.env.PATH}` }
  const { stacks } = await report(folder({ 'terragrunt.hcl': '', 'main.tf': '' }), [], { env })
  expect([stacks[0].error, read(bin, 'terragrunt.calls')]).toEqual([
    expect.stringContaining('needs Terragrunt 1.0'),
    '--no-tips --version\n',
  ])
})
