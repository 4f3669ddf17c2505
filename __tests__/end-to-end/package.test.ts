import { execSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { filesIn, folder } from '../support/folders'
import { PROJECT } from '../support/run'

test('the packed package gives a command that reads sources and writes a fix', () => {
  const cwd = folder({
    'package.json': '{ "type": "module" }',
    ...filesIn(path.join(PROJECT, 'examples/rename')),
  })
  const run = (command) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim()
  run(`npm install --offline --no-audit ./${run(`npm pack --silent "${PROJECT}"`)}`)
  expect(run('npm exec --offline -- planward fix --plan plan.json || true')).toContain(
    'Wrote `moved.tf`',
  )
  expect(fs.readFileSync(path.join(cwd, 'moved.tf'), 'utf8')).toContain(
    'to   = aws_s3_bucket.uploads',
  )
})
