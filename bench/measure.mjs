// Times commands in turns, so that whatever else the machine does hits all of them alike.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

export const inProject = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url))
export const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'planward-bench-')))
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }))

// Loading extra certificates would double the start of an empty Node, and flatter every ratio.
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, CHECKPOINT_DISABLE: '1' }
const PEAK_FILE = path.join(scratch, 'peak')

export async function execute(program, args, { cwd = scratch, env } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { stdout, stderr, code }
}

export async function succeed(program, args, options) {
  const { code, stderr, stdout } = await execute(program, args, options)
  if (code !== 0) throw new Error(`${program} ${args[0]} failed:\n${stderr}`)
  return stdout
}

/** A job that starts Node, and fails unless it exits with `exitCode`. */
export function node(args, { exitCode = 0, ...options } = {}) {
  return async (preload = []) => {
    const outcome = await execute(process.execPath, [...preload, ...args], options)
    if (outcome.code !== exitCode)
      throw new Error(
        `${args.join(' ')} exited with ${outcome.code}:\n${outcome.stderr}${outcome.stdout}`,
      )
    return outcome.stdout
  }
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]

/** Each job's median milliseconds, after one round to warm the caches. */
export async function timeInTurns(jobs, rounds) {
  const samples = jobs.map(() => [])
  for (let round = 0; round <= rounds; round++) {
    for (const [at, job] of jobs.entries()) {
      const start = performance.now()
      await job()
      if (round > 0) samples[at].push(performance.now() - start)
    }
  }
  return samples.map(median)
}

export async function peakMemory(job) {
  const reporter = path.join(scratch, 'peak.cjs')
  const report = `require('fs').writeFileSync(${JSON.stringify(PEAK_FILE)}, String(process.resourceUsage().maxRSS))`
  fs.writeFileSync(reporter, `process.on('exit', () => ${report})`)
  await job(['--require', reporter])
  return Number(fs.readFileSync(PEAK_FILE, 'utf8'))
}
