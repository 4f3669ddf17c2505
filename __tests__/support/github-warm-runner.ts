// Runs the built action again and again in a few processes, since starting Node and compiling the
// bundle take longer than most runs. Each run loads the bundle anew, so it keeps nothing of the last.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ACTION_NODE } from './run'

const RUNNER = `
const { dirname } = require('node:path')
process.on('message', ({ bundle, cwd, env }) => {
  for (const name of Object.keys(process.env)) delete process.env[name]
  Object.assign(process.env, env)
  process.chdir(cwd)
  const output = { stdout: '', stderr: '' }
  for (const name in output) process[name].write = (text) => Boolean((output[name] += text))
  for (const file in require.cache) if (file.startsWith(dirname(bundle))) delete require.cache[file]
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal)
  process.exitCode = 0
  // The run has ended where a process of its own would exit.
  process.channel.unref()
  process.once('beforeExit', () => {
    process.channel.ref()
    process.send({ ...output, code: process.exitCode })
  })
  require(bundle)
})`

const idle = []

afterAll(() => idle.splice(0).forEach((child) => child.disconnect()))

export async function runWarm(bundle, cwd, env) {
  const stdio = ['ignore', 'ignore', 'inherit', 'ipc']
  const child = idle.pop() ?? spawn(ACTION_NODE, ['-e', RUNNER], { env: {}, stdio })
  const ended = new AbortController()
  const crashed = () => ended.abort(new Error('The action crashed'))
  child.once('exit', crashed).send({ bundle, cwd, env })
  const [result] = await once(child, 'message', { signal: ended.signal })
  idle.push(child.off('exit', crashed))
  return result
}
