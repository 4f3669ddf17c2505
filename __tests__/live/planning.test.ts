import fs from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import {
  applied,
  apply,
  block,
  call,
  destroyedBy,
  engine,
  forgetInit,
  localState,
  secret,
} from '../support/engines'
import { commit, filesIn, folder, git, read, repository } from '../support/folders'
import { hub } from '../support/github'
import { report } from '../support/run'

/** Without `keepers`, a password under a new name is a question and not a move. */
const kept = (name) => secret(name, 'keepers = { use = "database" }')
const OLDEST = path.join(process.env.PLANWARD_ENGINES ?? '', 'oldest/bin')

describe.each([
  ['Terraform', 'terraform', ''],
  ['OpenTofu', 'tofu', ''],
  ['the oldest Terraform', 'terraform', OLDEST],
])('%s', (_, tool, bin) => {
  const program = bin ? path.join(bin, tool) : tool
  const env = bin ? { PATH: `${bin}${path.delimiter}${process.env.PATH}` } : {}
  const review = (root, ...args) => report(root, [...args, '--tool', tool], { env })

  test('finds, proves and writes a move in a nested module, and leaves nothing else behind', async () => {
    const base = {
      'main.tf': call('stack', './stack'),
      'stack/main.tf': call('db', '../db'),
      'db/main.tf': kept('admin'),
    }
    const root = applied(program, base, { 'stack/main.tf': call('database', '../db', 'count = 1') })
    const [before, temp] = [filesIn(root), folder()]
    const { code, moves, findings } = await report(root, ['--tool', tool], {
      env: { ...env, TMPDIR: temp },
    })
    expect([code, moves]).toMatchObject([
      1,
      [{ to: 'module.stack.module.database[0].random_password.admin', status: 'verified' }],
    ])
    expect(findings[0].message).toContain('nothing is destroyed')
    expect([filesIn(root), fs.readdirSync(temp)]).toEqual([before, []])

    await review(root, 'fix')
    expect(read(root, 'stack/moved.tf')).toBe(
      'moved {\n  from = module.db\n  to   = module.database[0]\n}\n',
    )
    expect(engine(program, root, 'fmt', '-check', 'stack/moved.tf')).toBe('')
    expect([(await review(root)).code, destroyedBy(program, root)]).toEqual([0, []])
  })

  test('plans a workspace with its var-file, and creates none', async () => {
    const root = repository(
      {
        'main.tf': block('variable "name"') + secret('a', 'keepers = { name = var.name }'),
        'prod.tfvars': 'name = "prod"',
      },
      {},
    )
    engine(program, root, 'workspace', 'new', 'prod')
    apply(program, root, '-var-file=prod.tfvars')
    forgetInit(root)
    expect(
      (await review(root, '--workspace', 'prod', '--var-file', 'prod.tfvars')).stacks,
    ).toMatchObject([{ counts: { create: 0, replace: 0 }, findings: [] }])
    expect(
      (await review(root, '--workspace', 'prd', '--var-file', 'prod.tfvars')).stacks[0].error,
    ).toMatch(/`prd` does not exist/)
    expect(fs.readdirSync(path.join(root, 'terraform.tfstate.d'))).toEqual(['prod'])
  })

  test('reads a saved binary plan, with or without an earlier init', async () => {
    const root = applied(program, { 'main.tf': kept('a') }, { 'main.tf': kept('b') })
    destroyedBy(program, root)
    expect((await review(root, '--plan', 'plan.bin')).moves).toMatchObject([
      { to: 'random_password.b', status: 'likely' },
    ])
    fs.rmSync(path.join(root, '.terraform'), { recursive: true })
    expect((await review(root, '--plan', 'plan.bin')).moves).toHaveLength(1)
  })

  test('a var-file that does not exist is an error, whatever the engine exits with', async () => {
    const { verdict, stacks } = await review(
      folder({ 'main.tf': block('variable "a"', 'default = 1') }),
      '--var-file',
      'prd.tfvars',
    )
    expect([verdict, stacks[0].error]).toEqual([
      'error',
      expect.stringContaining('prd.tfvars does not exist'),
    ])
  })

  test('a broken var-file is an error on its line, and shows nothing of it', async () => {
    const root = folder({
      'main.tf': block('variable "key"'),
      'a.auto.tfvars': 'key = "CANARY-in-the-file" CANARY_trailing\n',
    })
    const { verdict, stacks, stdout, stderr } = await review(root)
    expect([verdict, stacks[0].error]).toEqual([
      'error',
      expect.stringContaining('a.auto.tfvars:1: '),
    ])
    expect(stdout + stderr).not.toContain('CANARY')
  })
})

test.each([
  [
    'unknown keys',
    secret('a') +
      block('resource "random_pet" "p"') +
      secret('b', 'for_each = toset([random_pet.p.id])'),
    /main.tf:8: Invalid for_each[^]*Build the keys from names/,
  ],
  [
    'a guarded replacement',
    secret('a', 'upper = false', block('lifecycle', 'prevent_destroy = true')),
    /cannot be destroyed[^]*lift the guard/,
  ],
  ['a missing variable', block('variable "x"'), /No value for required variable[^]*TF_VAR_/],
  [
    'ambiguous moves',
    secret('b') +
      secret('c') +
      ['b', 'c']
        .map((to) => block('moved', 'from = random_password.a', `to = random_password.${to}`))
        .join(''),
    /Ambiguous[^]*Keep one/,
  ],
  [
    'a failed init',
    call('m', './missing'),
    /`terraform init` failed[^]*Unreadable module directory/,
  ],
])('%s gives the words of the engine, and a cure where there is one', async (_, code, words) => {
  const { code: exitCode, stacks } = await report(
    applied('terraform', { 'main.tf': secret('a') }, { 'main.tf': code }),
  )
  expect([exitCode, stacks[0].error]).toEqual([2, expect.stringMatching(words)])
})

test('a move that is replaced all the same names the attribute', async () => {
  const data = (name, trigger) => ({
    'main.tf':
      block(
        `resource "random_integer" "${name}"`,
        'min = 1',
        'max = 9',
        'keepers = { a = "same" }',
      ) + trigger,
  })
  const thing = (name, value) =>
    block(
      `resource "terraform_data" "${name}"`,
      'input = { name = "billing-schema" }',
      `triggers_replace = ${value}`,
    )
  const root = applied(
    'terraform',
    data('a', thing('schema', '"then"')),
    data('b', thing('billing_schema', 'timestamp()')),
  )
  const { moves, findings } = await report(root)
  expect(moves.map(({ status }) => status).sort()).toEqual(['still-destroys', 'verified'])
  expect(findings[0].message).toContain(
    '`terraform_data.billing_schema`: is replaced even when moved, because `triggers_replace` changes',
  )
})

test('a block that the engine rejects is withdrawn, and the others are kept', async () => {
  const tied = (name, ...lines) => secret(name, 'keepers = { a = "tied" }', ...lines)
  const root = applied(
    'terraform',
    { 'main.tf': kept('a') + call('m', './m'), 'm/main.tf': tied('x') },
    { 'main.tf': kept('b') + call('m', './m'), 'm/main.tf': tied('y') },
  )
  // planward avoids the blocks that it knows to be rejected, so a script makes the second plan declare the old address again.
  const bin = folder({
    terraform: `#!/bin/sh\ncase "$1" in -chdir=*) [ -f "\${1#-chdir=}/m/moved.tf" ] && printf 'resource "random_password" "x" {\\n length = 1\\n}\\n' > "\${1#-chdir=}/m/extra.tf";; esac\nPATH="\${PATH#*:}" exec terraform "$@"\n`,
  })
  fs.chmodSync(path.join(bin, 'terraform'), 0o755)
  const { verdict, moves, fixes, findings } = await report(root, [], {
    env: { PATH: `${bin}:${process.env.PATH}` },
  })
  expect([verdict, moves, fixes]).toMatchObject([
    'fail',
    [{ from: 'random_password.a', status: 'verified' }],
    [{ file: 'moved.tf' }],
  ])
  expect(findings.map(({ message }) => message).join()).toMatch(
    /Terraform rejects[^]*Moved object still exists/,
  )
})

test('a backend is only ever read: no lock, no write, and nothing from the proof', async () => {
  const requests = []
  let state = ''
  const server = createServer(async (request, response) => {
    requests.push(request.method)
    if (request.method === 'POST') state = Buffer.concat(await request.toArray()).toString()
    response
      .writeHead(request.method === 'GET' && !state ? 404 : 200)
      .end(request.method === 'GET' ? state : '')
  })
  await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready))
  const address = `http://127.0.0.1:${server.address().port}/state`
  const root = applied(
    'terraform',
    { 'main.tf': kept('a') },
    { 'main.tf': block('terraform', 'backend "http" {}') + kept('b') },
  )
  state = read(root, 'terraform.tfstate')
  for (const name of fs.readdirSync(root))
    if (name.includes('tfstate')) fs.rmSync(path.join(root, name))
  const review = (...args) =>
    report(root, [
      '--backend-config',
      `address=${address}`,
      '--backend-config',
      `lock_address=${address}`,
      ...args,
    ])
  await review('--no-verify')
  const withoutProof = requests.splice(0)
  expect((await review().finally(() => server.close())).moves).toMatchObject([
    { status: 'verified' },
  ])
  expect([requests, [...new Set(requests)]]).toEqual([withoutProof, ['GET']])
})

test('a downloaded module keeps its usual path, and its upgrade is fixed in the caller', async () => {
  const released = (name) => ({ 'main.tf': secret(name, 'keepers = { path = path.module }') })
  const library = repository(released('a'))
  git(library, 'tag', 'v1')
  commit(library, released('b'))
  git(library, 'tag', 'v2')
  const link = path.join(fs.mkdtempSync('/tmp/planward-library-'), 'library')
  fs.symlinkSync(library, link)
  const uses = (tag) => ({ 'main.tf': call('lib', `git::file://${link}?ref=${tag}`) })
  const root = applied('terraform', uses('v1'), uses('v2'))
  const { moves, fixes, findings } = await report(root).finally(() =>
    fs.rmSync(path.dirname(link), { recursive: true }),
  )
  expect([moves, fixes]).toMatchObject([
    [{ status: 'verified' }],
    [
      {
        file: 'moved.tf',
        append: expect.stringContaining('to   = module.lib.random_password.b'),
      },
    ],
  ])
  expect([findings[0].message, fs.existsSync(path.join(root, '.terraform'))]).toEqual([
    expect.stringContaining('from `v1` to `v2` of `module.lib`'),
    false,
  ])
})

test('a move is proved against an encrypted state too', async () => {
  const keys = [
    block('key_provider "pbkdf2" "k"', 'passphrase = "a-passphrase-for-this-test"'),
    block('method "aes_gcm" "m"', 'keys = key_provider.pbkdf2.k'),
  ]
  const encryption = block(
    'terraform',
    block(
      'encryption',
      ...keys,
      ...['state', 'plan'].map((what) => block(what, 'method = method.aes_gcm.m')),
    ),
  )
  const root = applied(
    'tofu',
    { 'main.tofu': encryption + kept('a') },
    { 'main.tofu': encryption + kept('b') },
  )
  expect((await report(root)).moves).toMatchObject([{ status: 'verified' }])
})

test('the plan of the base commit tells whose replacement it is', async () => {
  const code = (value) => ({
    'main.tf': secret('tainted') + call('m', './m'),
    'm/main.tf': secret('edited', `keepers = { a = sha1("${value}") }`),
  })
  const root = applied('terraform', code('1'), { ...code('2'), 'more.tf': call('added', './m') })
  engine('terraform', root, 'init')
  engine('terraform', root, 'taint', 'random_password.tainted')
  const { findings, stderr } = await report(root)
  expect(findings.map(({ message }) => message).sort()).toEqual([
    expect.stringMatching(/edited[^]*This change causes it/),
    expect.stringMatching(/tainted[^]*already on the base branch/),
  ])
  expect(stderr.match(/planning/g)).toHaveLength(2)
  expect((await report(root, ['--fail-on', 'never'])).stderr.match(/planning/g)).toHaveLength(1)
})

test('extra arguments reach the plan, and a partial one is said', async () => {
  const root = applied(
    'terraform',
    { 'main.tf': secret('a') },
    { 'main.tf': secret('a') + secret('b') + secret('c') },
  )
  const { stacks, rules } = await report(root, [
    '--plan-args',
    "-refresh=false '-target=random_password.b'",
  ])
  expect([stacks[0].counts.create, rules]).toEqual([
    1,
    ['partial-plan warning', 'partial-plan warning'],
  ])
})

test('the action plans a pull request, shows an error on its line, and goes green with the fix', async () => {
  const state = path.join(folder(), 'state.json')
  const github = await hub({ 'main.tf': localState(state) + kept('a') })
  apply('terraform', github.root)
  forgetInit(github.root)
  github.openPull({ 'main.tf': localState(state) + kept('b') })
  const first = await github.run()
  expect([first.code, github.own[0].body]).toEqual([
    1,
    expect.stringContaining('✅ Planned again with this block'),
  ])

  github.push({ 'moved.tf': 'moved {\n  from = nonsense\n}\n' })
  expect((await github.run()).log).toMatch(
    /^::error title=root%3A could not be reviewed,file=moved.tf,line=\d::/m,
  )

  github.push({ 'moved.tf': first.report.stacks[0].fixes[0].append })
  expect([(await github.run()).code, github.own.length, github.states.at(-1)]).toEqual([
    0,
    1,
    'success',
  ])
  expect(git(github.workspace, 'status', '--porcelain', '--ignored')).toBe('')
})
