import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { localRevisions } from '../../src/git/revisions'
import { writeFixes } from '../../src/terminal/write-fixes'
import { repository, write } from '../support/folders'
import { create, destroy, factsOf, planOf } from '../support/plans'
import { PROJECT } from '../support/run'

const renamed = (prefix) =>
  planOf([
    destroy(`${prefix}a_x.one`, { id: 'n', name: 'n' }),
    create(`${prefix}a_x.two`, { name: 'n' }),
  ])

test('a file is left whole when the disk takes only part of it', () => {
  // The limit on a file's size lets the write start, and stops it inside the new block.
  const kept = `#${'x'.repeat(1010)}\n`
  const root = repository(
    { 'main.tf': 'resource "a_x" "one" {}\n', 'moved.tf': kept },
    { 'main.tf': 'resource "a_x" "two" {}\n', 'plan.json': renamed('') },
  )
  const command = [
    '-c',
    'ulimit -f 1; exec "$@"',
    '-',
    process.execPath,
    path.join(PROJECT, 'dist/cli.js'),
  ]
  const run = spawnSync('bash', [...command, 'fix', '--plan', 'plan.json'], {
    cwd: root,
    encoding: 'utf8',
  })
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('no file was changed')])
  expect(fs.readFileSync(path.join(root, 'moved.tf'), 'utf8')).toBe(kept)
  expect(fs.readdirSync(root).filter((name) => name.endsWith('.planward'))).toEqual([])
})

test('if one fix cannot be made, none is', () => {
  const root = repository({ 'main.tf': 'locals {}\n' }, { 'other.tf': 'locals {}\n' })
  const fixes = [
    { file: 'moved.tf', append: 'moved {}\n' },
    { file: 'main.tf', line: 1, replace: 'a_x.typo', with: 'a_x.one' },
  ]
  expect(() => writeFixes(fixes, localRevisions(root, 'main'))).toThrow('by hand')
  expect(fs.existsSync(path.join(root, 'moved.tf'))).toBe(false)
})

test("blocks for a submodule's resources go into the caller", async () => {
  const files = (name) => ({
    'main.tf': 'module "m" {\n  source = "./m"\n}\n',
    'm/main.tf': `resource "a_x" "${name}" {}\n`,
  })
  const root = repository(files('one'), files('two'))
  const fileOf = async () => (await factsOf(renamed('module.m.'), { root })).fixes[0].file
  expect(await fileOf()).toBe('m/moved.tf')
  write(root, { 'm/.git': 'gitdir: ../.git/modules/m\n' })
  expect(await fileOf()).toBe('moved.tf')
})
