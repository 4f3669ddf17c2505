import { backend, complete, configured, PARTIAL, state, variable } from '../stacks/choose'
import { filesIn, folder, read, repository } from '../support/folders'
import { hub } from '../support/github'
import { cli, report } from '../support/run'

const PAIRED = {
  'app/main.tf': PARTIAL,
  'app/dev.tfvars': '',
  'app/prod.tfvars': '',
  'app/backends/dev.hcl': state('dev'),
  'app/backends/prod.hcl': state('prod'),
  'app/.terraform-version': '1.9.8\n',
}
const SCRIPTED = { 'app/main.tf': PARTIAL, 'app/dev.tfvars': '', 'app/prod.tfvars': '' }
const INFERRED =
  'Inferred from the names of files: variables from `prod.tfvars`; backend settings from `backends/prod.hcl`.'

describe('planward stacks', () => {
  test('gives each stack with its reason, and what was inferred', async () => {
    const root = repository(PAIRED, { 'app/prod.tfvars': 'a = 1\n' })
    const reason = expect.stringContaining('`app/prod.tfvars`')
    const { stdout } = await cli(root, ['stacks'])
    expect(stdout.split('\t')).toEqual(['app@prod', reason, `${INFERRED}\n`])
    expect(JSON.parse((await cli(root, ['stacks', '--format', 'json'])).stdout)).toEqual([
      {
        name: 'app@prod',
        directory: 'app',
        varFiles: ['app/prod.tfvars'],
        backendConfig: ['app/backends/prod.hcl'],
        versions: { terraform: '1.9.8' },
        reason,
        inferred: INFERRED,
      },
    ])
  })

  test('names a file that nothing plans, with the stacks that may use it, and exits 0', async () => {
    const root = repository(
      {
        'a/main.tf': complete('a') + variable('size'),
        'b/main.tf': complete('b'),
        ...configured('stacks:\n  - { directory: "*", backend-config: secret_key=hunter2 }\n'),
      },
      { 'vars/prod.tfvars': 'size = 0\n' },
    )
    const { code, stdout, stderr } = await cli(root, ['stacks', '--format', 'json'])
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(/vars\/prod\.tfvars.*unreviewed-file/),
    ])
    expect(JSON.parse(stdout)).toEqual([
      {
        name: 'a',
        directory: 'a',
        reason: expect.any(String),
        unreviewedFiles: ['vars/prod.tfvars'],
      },
    ])
  })
})

test.each([
  [{ '.github/planward.yaml': '' }, [], /Rename it/],
  [{ a: null }, ['--base', 'mian'], /git does not know `mian`/],
])('%j with %j cannot pass unseen', async (change, args, cause) => {
  const review = await report(repository({ 'a/main.tf': complete() }, change), args)
  expect(review).toMatchObject({ code: 2, error: expect.stringMatching(cause) })
})

test('a review of a root whose state is not known fails, and prints what to paste', async () => {
  const files = { ...SCRIPTED, 'app/main.tf': backend('local') }
  const { code, stdout } = await cli(repository(files, { 'app/prod.tfvars': 'a = 1\n' }), [
    'review',
  ])
  expect([code, stdout]).toEqual([
    2,
    expect.stringMatching(/a state of its own[^]*environments: \[dev, prod\]/),
  ])
})

test('the action passes each environment and its version to the matrix', async () => {
  const github = await hub(PAIRED, { 'app/more.tf': '' })
  const { outputs } = await github.run({ inputs: { command: 'stacks' } })
  expect([JSON.parse(outputs.matrix), github.requests]).toEqual([
    ['app@dev', 'app@prod'].map((stack) => ({ stack, 'terraform-version': '1.9.8' })),
    [],
  ])
})

describe('planward init', () => {
  test('writes the workflow and the configuration, and a second run changes nothing', async () => {
    const root = repository(SCRIPTED)
    const first = await cli(root, ['init'])
    expect([first.code, first.stdout]).toEqual([
      0,
      expect.stringMatching(/app@dev[^]*Left to do[^]*AWS_PLAN_ROLE/),
    ])
    expect(read(root, '.github/workflows/planward.yml')).toContain('configure-aws-credentials')
    expect(read(root, '.github/planward.yml')).toContain('environments: [dev, prod]')

    const written = filesIn(root)
    const second = await cli(root, ['init'])
    expect([second.code, second.stdout]).toEqual([
      0,
      expect.stringMatching(/Kept[^]*must still be filled in/),
    ])
    expect(filesIn(root)).toEqual(written)
  })

  test('overwrites nothing, and prints what it would have written', async () => {
    const root = folder({
      ...SCRIPTED,
      '.github/workflows/planward.yml': '# mine\n',
      ...configured('policy: {}\n'),
    })
    const before = filesIn(root)
    const { stdout } = await cli(root, ['init'])
    expect(stdout).toMatch(
      /does not run planward[^]*Add this to `.github\/planward.yml`[^]*stacks:/,
    )
    expect(filesIn(root)).toEqual(before)
  })

  test('writes nothing where there is no stack', async () => {
    const root = repository({ 'examples/a/main.tf': backend('local') })
    const { code, stderr } = await cli(root, ['init'])
    expect([code, stderr]).toEqual([2, expect.stringContaining('No stack was found')])
    expect(Object.keys(filesIn(root))).toEqual(['examples/a/main.tf'])
  })
})
