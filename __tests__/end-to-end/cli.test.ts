import fs from 'node:fs'
import path from 'node:path'
import { filesIn, folder, read, repository, write } from '../support/folders'
import { create, destroy, planFile, planOf, update } from '../support/plans'
import { cli, PROJECT, report } from '../support/run'
import { scenario, staged } from '../support/scenarios'

const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`

describe('a plan that cannot be reviewed', () => {
  const good = planOf([destroy('aws_s3_bucket.a', { bucket: 'a', password: 'not-for-the-log' })])

  test.each([
    ['an empty file', '', /empty/],
    ['a truncated plan', good.slice(0, -20), /cut off/],
    ['the text of a plan', 'Terraform will perform the following actions', /not JSON/],
    ['a state file', '{"version":4,"lineage":"x","resources":[]}', /state, not a plan/],
    ['`show -json` of a state', '{"format_version":"1.0","values":{}}', /state, not a plan/],
    ['`show -json` of an empty state', '{"format_version":"1.0"}', /not a plan/],
    ['an event stream', '{"@level":"info","type":"version"}\n{"@level":"info"}\n', /event stream/],
    ["a wrapper's output", `[command]/bin/terraform-bin show\n${good}`, /wrapper/],
    ['UTF-16', Buffer.from(`\ufeff${good}`, 'utf16le'), /UTF-16/],
    ['an errored plan', planOf([], { errored: true }), /errored/],
    ['a later format', planOf([], { format_version: '2.0' }), /format version/],
    ['a change without actions', planOf([{ address: 'a.b' }]), /no actions/],
    [
      'values nested too deeply',
      planOf([create('a.b', { x: 'HERE' })]).replace('"HERE"', nested(100_000)),
      /deeper than the limit/,
    ],
  ])('%s is an error that names the cause', async (_, content, cause) => {
    const { code, verdict, stacks, stdout, stderr } = await report(
      folder({ 'plan.json': content }),
      ['--plan', 'plan.json'],
    )
    expect([code, verdict]).toEqual([2, 'error'])
    expect(stacks[0].error).toMatch(cause)
    expect(stdout + stderr).not.toMatch(/not-for-the-log|\n\s+at /)
  })

  test('a file past the size limit is refused without being read', async () => {
    const root = folder({ 'plan.json': '' })
    fs.truncateSync(path.join(root, 'plan.json'), 600_000_000)
    const { stacks } = await report(root, ['--plan', 'plan.json'], {
      nodeArgs: ['--max-old-space-size=64'],
    })
    expect(stacks[0].error).toMatch(/limit of 500 MB/)
  })

  test.each([
    [['review', '--plan', 'missing.json'], /does not exist/],
    [['review', 'nowhere'], /not a folder with Terraform files/],
    [['review', '../outside'], /outside the repository/],
    [['review', '--format', 'xml'], /`text`, `markdown` or `json`/],
    [['review', '--fromat', 'json'], /Did you mean `--format`/],
    [['review', '--plan'], /needs a value/],
    [['review', '--plan-args', '-out=x'], /cannot hold `-out`/],
    [['review', '--config-file', 'none.yml'], /does not exist/],
    [['revue'], /not a command/],
  ])('%j exits with 2', async (args, cause) => {
    const { code, stderr } = await cli(folder({ 'main.tf': '' }), args)
    expect([code, stderr]).toEqual([2, expect.stringMatching(cause)])
  })

  test('a missing engine is named', async () => {
    const { stacks } = await report(folder({ 'main.tf': '' }), [], { env: { PATH: folder() } })
    expect(stacks[0].error).toMatch(/`terraform` is not installed/)
  })
})

test('without git or sources it still finds the move, and says what it could not check', async () => {
  const { code, moves, stacks } = await report(folder(), ['--plan', '-'], {
    input: scenario('plain-rename').plan,
    env: { PATH: folder() },
  })
  expect([code, moves.map(({ to }) => to)]).toEqual([1, ['aws_s3_bucket.uploads']])
  expect(stacks[0].unchecked.join()).toMatch(/rest on the plan alone/)
})

test("a plan that is read in another stack's folder is not judged by those sources", async () => {
  const root = repository({ 'main.tf': 'resource "aws_vpc" "other" {}\n' }, {})
  const { rules } = await report(root, ['--plan', '-'], {
    input: scenario('unrelated-bucket-replaces-another').plan,
  })
  expect(rules).toEqual(['unexpected-destroy error'])
})

test('files with a BOM, CRLF and tabs give the same report as clean ones', async () => {
  const { before, head, plan } = scenario('count-to-for-each-subnets')
  const policy = { '.github/planward.yml': '# réglages\npolicy:\n  protect:\n    - aws_subnet.*\n' }
  const review = async (save) => {
    const saved = (files) =>
      Object.fromEntries(
        Object.entries(files).map(([name, text]) => [name, text && save(String(text), name)]),
      )
    const root = repository(saved({ ...before, ...policy }), saved(head))
    write(root, saved({ 'plan.json': JSON.stringify(JSON.parse(plan), null, 2) }))
    return (await report(root, ['--plan', 'plan.json'])).stacks
  }
  const clean = await review((text) => text)
  expect(clean[0].findings[0].message).toMatch(/policy protects/)
  expect(
    await review(
      (text, name) =>
        `\ufeff${(name.endsWith('.yml') ? text : text.replaceAll('  ', '\t')).replaceAll('\n', '\r\n')}`,
    ),
  ).toEqual(clean)
})

test('HCL that does not parse lowers the evidence, says so, and still fails', async () => {
  const { cwd } = staged('plain-rename')
  write(cwd, { 'main.tf': `resource "broken" {{{\n${read(cwd, 'main.tf')}` })
  const { verdict, moves, stacks } = await report(cwd, ['--plan', 'plan.json'])
  expect([verdict, moves.length, stacks[0].unchecked]).toEqual([
    'fail',
    1,
    [expect.stringMatching(/`main.tf` could not be parsed/)],
  ])
})

test('a base that git does not know is said, and fails all the same', async () => {
  const { verdict, stacks } = await report(staged('imported-object-has-no-block').cwd, [
    '--plan',
    'plan.json',
    '--base',
    'no-such-branch',
  ])
  expect([verdict, stacks[0].unchecked]).toEqual([
    'fail',
    [expect.stringMatching(/does not know `no-such-branch`/)],
  ])
})

test('no output can be read as a workflow command, and the JSON keeps its meaning', async () => {
  const { cwd, truth } = staged('markup-in-keys-and-values')
  for (const format of ['text', 'markdown', 'json']) {
    expect(
      (await cli(cwd, ['review', '--plan', 'plan.json', '--format', format])).stdout,
    ).not.toMatch(/^\s*::|##\[/m)
  }
  expect((await report(cwd, ['--plan', 'plan.json'])).moves.map(({ from }) => from)).toContain(
    truth.moves[0].from,
  )
})

test('text is coloured only where colour is wanted', async () => {
  const args = ['review', '--plan', planFile([update('a.b', { size: 1 }, { size: 2 })])]
  expect((await cli(folder(), args, { env: { CI: 'true' } })).stdout).not.toContain('\u001b[')
  expect((await cli(folder(), args, { env: { FORCE_COLOR: '1' } })).stdout).toContain(
    '\u001b[33m~   size = 1 -> 2',
  )
})

describe('fix', () => {
  test('appends in the line endings of the file, and a second run changes nothing', async () => {
    const { cwd } = staged('plain-rename')
    write(cwd, { 'moved.tf': '\ufeff# Earlier moves\r\n# go here' })
    await cli(cwd, ['fix', '--plan', 'plan.json'])
    const fixed = filesIn(cwd)
    expect(read(cwd, 'moved.tf')).toBe(
      '\ufeff# Earlier moves\r\n# go here\r\n\r\nmoved {\r\n  from = aws_s3_bucket.bucket\r\n  to   = aws_s3_bucket.uploads\r\n}\r\n',
    )
    await cli(cwd, ['fix', '--plan', 'plan.json'])
    expect(filesIn(cwd)).toEqual(fixed)
  })

  test.each([
    'module-gains-count',
    'rename-in-module-called-three-times',
    'count-to-awkward-keys',
    'moved-block-with-typo',
    'moved-blocks-incomplete',
  ])('a second run on %s changes nothing', async (name) => {
    const { root, cwd } = staged(name)
    const states = [filesIn(root)]
    for (let run = 0; run < 2; run++)
      states.push(await cli(cwd, ['fix', '--plan', 'plan.json']).then(() => filesIn(root)))
    expect(states[1]).not.toEqual(states[0])
    expect(states[2]).toEqual(states[1])
  })

  test('corrects a mistyped block in place', async () => {
    const { cwd } = staged('moved-block-with-typo')
    const before = read(cwd, 'moved.tf')
    const { fixes } = await report(cwd, ['fix', '--plan', 'plan.json'])
    expect(fixes).toEqual([
      {
        file: 'moved.tf',
        line: 2,
        replace: 'random_password.erlang_cokie',
        with: 'random_password.erlang_cookie',
      },
    ])
    expect(read(cwd, 'moved.tf')).toBe(before.replace('cokie', 'cookie'))
  })

  test('does not write through a link that leaves the repository', async () => {
    const { cwd } = staged('plain-rename')
    const outside = folder({ 'target.tf': '' })
    write(cwd, { 'moved.tf': { link: path.join(outside, 'target.tf') } })
    expect((await cli(cwd, ['fix', '--plan', 'plan.json'])).code).toBe(2)
    expect(read(outside, 'target.tf')).toBe('')
  })
})

test("the README's example runs as written", async () => {
  const [, command] = /^node dist\/cli\.js (.*)$/m.exec(read(PROJECT, 'README.md'))
  const { code, stdout } = await cli(PROJECT, command.split(' '))
  expect([code, stdout]).toEqual([1, expect.stringContaining('from = aws_s3_bucket.bucket')])
})

test('from outside any repository, a named folder is reviewed against its own history', async () => {
  const { cwd } = staged('plain-rename')
  const { base, rules } = await report(folder(), [cwd, '--plan', 'plan.json'])
  expect([base, rules]).toEqual([expect.stringMatching(/^[\da-f]{40}$/), ['missing-moved error']])
})

test("a secret that only the base commit's var-file holds is hidden", async () => {
  const base = {
    'main.tf': 'variable "api_key" {}\nresource "a_x" "b" {}\n',
    'terraform.tfvars': 'api_key = "old-CANARY"\n',
  }
  const root = repository(base, { 'main.tf': '', 'terraform.tfvars': '' })
  const plan = planFile([destroy('a_x.b', { v: 'old-CANARY' })], {
    configuration: { root_module: {} },
  })
  const { stdout } = await cli(root, ['review', '--plan', plan])
  expect(stdout).toMatch(/v = \(sensitive value\)/)
})

test('`fix` writes nothing into a folder of the repository that is no module', async () => {
  const root = repository({ 'README.md': '' })
  const { code, stderr } = await cli(root, [
    'fix',
    '--plan',
    path.join(PROJECT, 'examples/rename/plan.json'),
  ])
  expect([code, stderr, Object.keys(filesIn(root))]).toEqual([
    2,
    expect.stringContaining("Name the stack's folder"),
    ['README.md'],
  ])
})
