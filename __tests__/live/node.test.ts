import { execFileSync, spawnSync } from 'node:child_process'
import path from 'node:path'
import { read } from '../support/folders'
import { ACTION_NODE, PROJECT } from '../support/run'

test('the tests start the action on the Node that action.yml asks for', () => {
  const [, major] = /^v(\d+)/.exec(execFileSync(ACTION_NODE, ['--version'], { encoding: 'utf8' }))
  expect(read(PROJECT, 'action.yml')).toContain(`using: node${major}`)
})

test('the command line says that it needs a newer Node', () => {
  const { status, stderr } = spawnSync(ACTION_NODE, [path.join(PROJECT, 'dist/cli.js'), 'review'])
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining('Install Node 26')])
})
