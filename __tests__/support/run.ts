import { spawn } from 'node:child_process'
import path from 'node:path'
import { folder } from './folders'

export const PROJECT = path.resolve(__dirname, '../..')

/** GitHub's runner starts the action on Node 24. scripts/install-engines.sh names one. */
export const ACTION_NODE = process.env.ACTION_NODE ?? process.execPath

/** Shared by all tests, since compiling the bundle takes longer than most of their reviews. */
const NODE_COMPILE_CACHE = path.join(PROJECT, 'node_modules/.cache/node')

/** Starts a bundle with nothing of this process's environment but what finds the programs. */
export function start(bundle, args, { cwd, env = {}, input = '', nodeArgs = [] }) {
  const { PATH, TF_CLI_CONFIG_FILE } = process.env
  const node = bundle.endsWith('index.js') ? ACTION_NODE : process.execPath
  const child = spawn(node, [...nodeArgs, path.resolve(PROJECT, bundle), ...args], {
    cwd,
    env: { PATH, TF_CLI_CONFIG_FILE, HOME: folder(), NODE_COMPILE_CACHE, ...env },
  })
  const result = { stdout: '', stderr: '', code: null }
  child.stdout.setEncoding('utf8').on('data', (chunk) => (result.stdout += chunk))
  child.stderr.setEncoding('utf8').on('data', (chunk) => (result.stderr += chunk))
  child.stdin.on('error', () => {}).end(input)
  const done = new Promise<typeof result>((resolve) =>
    child.on('close', (code) => resolve({ ...result, code })),
  )
  return { child, done }
}

export const cli = (cwd, args, options = {}) => start('dist/cli.js', args, { cwd, ...options }).done

/** Runs a command with `--format json`. `findings`, `rules`, `moves` and `fixes` span all stacks. */
export async function report(cwd, args = [], options = {}) {
  const run = await cli(
    cwd,
    [...(args[0] === 'fix' ? [] : ['review']), ...args, '--format', 'json'],
    options,
  )
  const parsed = JSON.parse(run.stdout)
  const [findings, moves, fixes] = ['findings', 'moves', 'fixes'].map((name) =>
    parsed.stacks.flatMap((stack) => stack[name]),
  )
  return {
    ...run,
    ...parsed,
    findings,
    moves,
    fixes,
    rules: findings.map(({ rule, severity }) => `${rule} ${severity}`),
  }
}
