// What a review may touch, and whose files each plan sees.
import fs from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { applied, block, call, engine, forgetInit, localState, secret } from '../support/engines'
import {
  branchOff,
  commit,
  filesIn,
  folder,
  git,
  read,
  repository,
  write,
} from '../support/folders'
import { report } from '../support/run'

/** The real Terraform, behind a script that does something before each `plan`. */
function beforePlan(script) {
  const bin = folder({
    terraform: `#!/bin/sh\ncase "$1" in -chdir=*) at="\${1#-chdir=}"; command="$2";; *) at=.; command="$1";; esac\nif [ "$command" = plan ]; then (cd "$at"; ${script}); fi\nPATH="\${PATH#*:}" exec terraform "$@"\n`,
  })
  fs.chmodSync(path.join(bin, 'terraform'), 0o755)
  return { PATH: `${bin}:${process.env.PATH}` }
}

describe("the base commit's plan", () => {
  const counted = (count) => secret('a', `count = ${count}`)

  test('writes nothing into the checkout', async () => {
    const base = {
      'app/main.tf': block('locals', 'n = 2') + counted('local.n'),
      'src/index.js': 'old',
      '.gitignore': 'build',
    }
    const head = {
      'app/main.tf': block('locals', 'n = 1') + counted('local.n'),
      'src/index.js': 'new',
    }
    const root = applied('terraform', base, head, ['app'])
    write(root, { 'build/fn.zip': '', 'app/build/fn.zip': '' })
    const env = beforePlan('cp ../src/index.js ../build/fn.zip; cp ../src/index.js build/fn.zip')
    const { stderr } = await report(root, [], { env })
    expect([stderr, read(root, 'build/fn.zip'), read(root, 'app/build/fn.zip')]).toEqual([
      expect.stringContaining('planning the base commit'),
      'new',
      'new',
    ])
  })

  test.each([
    ['a link', { 'app/n.auto.tfvars': { link: '../n.txt' } }, 'var.n'],
    ['`path.cwd`', {}, 'tonumber(regex("\\\\d", file("${path.cwd}/../n.txt")))'],
  ])("reads the base's file through %s", async (_, more, count) => {
    const code = block('variable "n"', 'default = 0') + counted(count)
    const root = applied(
      'terraform',
      { 'app/main.tf': code, 'n.txt': 'n = 2\n', ...more },
      { 'n.txt': 'n = 1\n' },
      ['app'],
    )
    expect((await report(root, ['app'])).findings).toMatchObject([
      { severity: 'error', message: expect.stringContaining('This change causes it') },
    ])
  })

  test("has the base's settings, and is not made against another state", async () => {
    const listed = (count) => ({
      '.github/planward.yml': `stacks:\n  - { directory: app, env: { TF_VAR_n: '${count}' } }\n`,
    })
    const code = block('variable "n"', 'default = 2', 'type = number') + counted('var.n')
    const other = localState('../other.tfstate') + code.replace('default = 2', 'default = 3')
    const base = { 'app/main.tf': code, 'other/main.tf': other, ...listed(2) }
    const root = applied('terraform', base, listed(1), ['app', 'other'])
    expect((await report(root)).findings[0]).toMatchObject({
      severity: 'error',
      message: expect.stringContaining('This change causes it'),
    })

    // The base's code would destroy the third password in that state too.
    write(root, {
      ...listed(2),
      'app/terraform.tfstate': null,
      'app/backend.tf': localState('../other.tfstate'),
    })
    const review = await report(root)
    expect([review.verdict, review.stdout]).toEqual([
      'fail',
      expect.stringContaining('It uses another state'),
    ])
  })
})

describe('beside other work in the same folder', () => {
  function waiting() {
    const signs = folder()
    const env = beforePlan(
      `touch '${signs}/started'; while [ ! -f '${signs}/go' ]; do sleep 0.1; done`,
    )
    const started = async () => {
      while (!fs.existsSync(path.join(signs, 'started'))) await sleep(50)
    }
    return { env, started, go: () => write(signs, { go: '' }) }
  }

  function withDownload() {
    const library = path.join(fs.mkdtempSync('/tmp/planward-library-'), 'library')
    fs.symlinkSync(repository({ 'main.tf': secret('a') }), library)
    const root = applied(
      'terraform',
      { 'main.tf': call('lib', `git::file://${library}`) },
      { 'more.tf': secret('b') },
    )
    return { root, [Symbol.dispose]: () => fs.rmSync(path.dirname(library), { recursive: true }) }
  }

  test('a run that ends first leaves the other its files, and the last one tidies up', async () => {
    using made = withDownload()
    const [before, first, second] = [filesIn(made.root), waiting(), waiting()]
    const runs = []
    for (const { env, started } of [first, second]) {
      runs.push(report(made.root, [], { env }))
      await started()
    }
    first.go()
    await runs[0]
    second.go()
    expect((await Promise.all(runs)).map(({ verdict }) => verdict)).toEqual(['pass', 'pass'])
    expect([filesIn(made.root), fs.existsSync(path.join(made.root, '.terraform'))]).toEqual([
      before,
      false,
    ])
  })

  test("the user's own `init` keeps what it made", async () => {
    using made = withDownload()
    const { env, started, go } = waiting()
    const run = report(made.root, [], { env })
    await started()
    engine('terraform', made.root, 'init')
    go()
    expect((await run).verdict).toBe('pass')
    expect(engine('terraform', made.root, 'plan')).toContain('1 to add')
  })
})

test('a new gcs stack is planned without a request to its bucket, and says so', async () => {
  const requests = []
  const server = createServer((request, response) => {
    requests.push(request.url)
    response.writeHead(404).end()
  })
  await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready))
  const endpoint = `storage_custom_endpoint = "http://127.0.0.1:${server.address().port}/storage/v1/"`
  const backend = block(
    'backend "gcs"',
    'bucket = "b"',
    'prefix = "app"',
    'access_token = "none"',
    endpoint,
  )
  const root = repository(
    { 'README.md': '' },
    { 'app/main.tf': block('terraform', backend) + secret('a') },
  )
  const { rules, findings, stacks } = await report(root).finally(() => server.close())
  expect([rules, stacks[0].counts.create, requests]).toEqual([['empty-state error'], 1, []])
  expect([findings[0].message, git(root, 'status', '--porcelain', '--ignored')]).toEqual([
    expect.stringContaining('was not read'),
    '',
  ])
})

test('a failed plan does not quote a password from the state', async () => {
  const failing = block('output "x"', 'value = file(nonsensitive(random_password.a.result))')
  const root = applied(
    'terraform',
    { 'main.tf': secret('a', 'special = false') },
    { 'more.tf': failing },
  )
  const { result } = JSON.parse(read(root, 'terraform.tfstate')).resources[0].instances[0]
    .attributes
  const { stdout, stacks } = await report(root)
  expect(stacks[0].error).toContain('no file exists at')
  expect(stdout).not.toContain(result)
})

test('a version that `required_version` rules out is explained', async () => {
  const root = repository({
    'main.tf': block('terraform', 'required_version = "~> 0.12.0"'),
    '.terraform-version': '0.12.31\n',
  })
  expect((await report(root)).stacks[0].error).toMatch(
    /Terraform 1\.[\d.]+ ran, and `required_version` is `~> 0.12.0`. `.terraform-version` pins `0.12.31`/,
  )
})

describe('Terragrunt', () => {
  const env = { TG_TF_PATH: 'terraform' }
  const MODULE = block('variable "name"') + secret('a', 'keepers = { name = var.name }')
  const run = (directory, ...args) =>
    engine('terragrunt', directory, ...args, '--tf-path=terraform', '--', 'apply', '-auto-approve')

  test("a hook may print, a shim finds the unit's pin, and changed inputs are told from pending ones", async () => {
    const hooks = ['before', 'after'].map((when) =>
      block(
        `${when}_hook "${when}"`,
        'commands = ["init", "init-from-module", "plan", "show", "terragrunt-read-config"]',
        'execute = ["echo", "{ hello }"]',
      ),
    )
    const state = block(
      'remote_state',
      'backend = "local"',
      'generate = { path = "backend.tf", if_exists = "overwrite" }',
      'config = { path = "${get_repo_root()}/app.tfstate" }',
    )
    const unit = (name, more = '') => ({
      'app/terragrunt.hcl': `${block('terraform', ...hooks)}${state}inputs = { name = sha1("${name}")${more} }\n`,
    })
    const root = repository({
      'app/main.tf': MODULE,
      '.terraform-version': 'latest\n',
      ...unit('a'),
    })
    run(path.join(root, 'app'), 'run')
    forgetInit(path.join(root, 'app'))
    branchOff(root, unit('b'))
    const shim = beforePlan(
      'until [ -f .terraform-version ] || [ "$PWD" = / ]; do cd ..; done; [ -f .terraform-version ] || kill $$',
    )
    expect((await report(root, [], { env: { ...env, ...shim } })).findings).toMatchObject([
      { severity: 'error', message: expect.stringContaining('This change causes it') },
    ])

    git(root, 'branch', '-f', 'main')
    commit(root, unit('b', ', unused = 1'))
    expect((await report(root, [], { env })).findings[0].message).toContain(
      'already on the base branch',
    )
  })

  test('the units of a stack file are planned, and the checkout stays as it is', async () => {
    const stack = (name) => ({
      'live/terragrunt.stack.hcl': block(
        'unit "app"',
        'source = "../catalog/app"',
        'path = "app"',
        `values = { name = "${name}" }`,
      ),
    })
    const root = repository({
      'catalog/app/main.tf': MODULE,
      'catalog/app/terragrunt.hcl': 'inputs = { name = values.name }\n',
      '.gitignore': '.terragrunt-stack\n',
      ...stack('a'),
    })
    run(path.join(root, 'live'), 'stack', 'run')
    branchOff(root, stack('b'))
    // The user's cache holds the state, and a provider that is too large to compare.
    const sizes = () => Object.entries(filesIn(root)).map(([name, bytes]) => [name, bytes.length])
    const before = sizes()
    expect((await report(root, [], { env })).stacks).toMatchObject([
      {
        name: 'live/.terragrunt-stack/app',
        findings: [
          {
            rule: 'unexpected-replace',
            file: 'catalog/app/main.tf',
            message: expect.stringContaining('This change causes it'),
          },
        ],
      },
    ])
    expect(sizes()).toEqual(before)

    write(root, { ...stack('a'), 'catalog/app/main.tf': MODULE.replace('"a"', '"b"') })
    const { moves, fixes } = await report(root, [], { env })
    expect([moves, fixes]).toMatchObject([
      [{ status: 'verified' }],
      [{ file: 'catalog/app/moved.tf' }],
    ])
  })

  test('a unit that Terragrunt excludes is not planned, and that is said', async () => {
    const exclude = block('exclude', 'if = run_cmd("echo", "yes") == "yes"', 'actions = ["all"]')
    const root = repository(
      { 'app/terragrunt.hcl': exclude, 'app/main.tf': '' },
      { 'app/main.tf': MODULE },
    )
    const { verdict, findings } = await report(root, [], { env })
    expect([verdict, findings]).toMatchObject([
      'pass',
      [{ rule: 'partial-plan', message: expect.stringContaining('`exclude`') }],
    ])
  })
})
