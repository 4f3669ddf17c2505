import { localRevisions } from '../../src/git/revisions'
import { git, write } from '../support/folders'
import { destroy, planOf } from '../support/plans'
import { reviewed } from '../support/review'
import {
  affected,
  call,
  changed,
  choose,
  complete,
  configured,
  state,
  THING,
  variable,
} from './choose'

const PROVIDER = 'provider "a" {}\n'
const COMPONENTS = {
  'components/a/main.tf': complete('a') + variable('size'),
  'components/b/main.tf': complete('b') + variable('size'),
  'environments/dev.tfvars': 'size = 1\n',
  'environments/prod.tfvars': 'size = 2\n',
}
const EDIT = { 'environments/prod.tfvars': 'size = 0\n' }
const PLAN = planOf([destroy('a_b.c', { id: 'a' })])

test('each kind of changed file is planned, exempt or unreviewed', async () => {
  const unreviewed = {
    'app/backend.hcl': state('old'),
    'app/setup/main.tf': PROVIDER + THING + variable('size'),
    'bootstrap/main.tf': PROVIDER + THING + call('only', '../modules/only'),
    'elsewhere/a.tfbackend': '',
    'elsewhere/prod.tfvars.json': '{}',
    'modules/only/main.tf': THING,
    'scratch/main.tf': THING,
    'units/a/extra.tfvars': '',
  }
  const others = {
    'app/main.tf': complete() + call('db', '../modules/db'),
    'app/terraform.tfvars': '',
    'app/linked.auto.tfvars': { link: '../shared/all.tfvars' },
    'app/setup/.terraform.lock.hcl': '',
    'app/example.tfvars': '',
    'app/tests/small.tfvars': '',
    'app/retired/main.tf': PROVIDER + THING + variable('size'),
    'shared/all.tfvars': '',
    'modules/db/main.tf': THING,
    'modules/unused/main.tf': THING,
    'lib/queue/main.tf': THING + variable('size'),
    'examples/basic/main.tf': complete('example'),
    'examples/basic/dev.tfvars': '',
    'templates/new/main.tf': complete('template'),
    'wrappers/db/main.tf': THING,
    'units/a/terragrunt.hcl': 'inputs = jsondecode(read_tfvars_file("../read.tfvars"))\n',
    'units/read.tfvars': '',
    'README.md': '',
  }
  const files = { ...unreviewed, ...others }
  const texts = Object.entries(files).filter(([, text]) => typeof text === 'string')
  const chosen = await affected(
    files,
    Object.fromEntries(texts.map(([name, text]) => [name, `${text}\n`])),
  )
  expect(chosen.unreviewed).toEqual(Object.keys(unreviewed))
  expect(chosen.leftOut().unused).toEqual(['app/retired', 'lib/queue', 'modules/unused'])
})

test.each([
  [
    'a deleted var-file',
    COMPONENTS,
    { 'environments/prod.tfvars': null },
    [],
    {},
    ['environments/prod.tfvars'],
  ],
  [
    'a root that is left off the list',
    { ...COMPONENTS, ...configured('stacks:\n  - directory: components/a\n') },
    { 'components/b/more.tf': '' },
    [],
    {},
    ['components/b/more.tf'],
  ],
  [
    'another var-file than the input names',
    COMPONENTS,
    EDIT,
    ['--var-file', '../../environments/dev.tfvars'],
    {},
    ['environments/prod.tfvars'],
  ],
  [
    'the same, where another use may name it',
    COMPONENTS,
    EDIT,
    ['--var-file', '../../environments/dev.tfvars'],
    { id: 'dev' },
    [],
  ],
  [
    'the var-file that the input names',
    COMPONENTS,
    EDIT,
    ['--var-file', '../../environments/prod.tfvars'],
    {},
    [],
  ],
  [
    'a var-file that a named folder may use',
    COMPONENTS,
    EDIT,
    ['components/a'],
    {},
    ['environments/prod.tfvars'],
  ],
  [
    'the files of a folder that is not named',
    COMPONENTS,
    { 'components/b/backend.hcl': state('b'), 'x/main.tf': THING },
    ['components/a'],
    {},
    [],
  ],
  [
    'an ignored file',
    { ...COMPONENTS, ...configured('policy:\n  ignore: environments\n') },
    EDIT,
    [],
    {},
    [],
  ],
  [
    'a file that the change itself ignores',
    COMPONENTS,
    { ...EDIT, ...configured('policy:\n  ignore: environments\n') },
    [],
    {},
    ['environments/prod.tfvars'],
  ],
])('%s', async (_, base, change, args, more, unreviewed) => {
  expect((await affected(base, change, args, more)).unreviewed).toEqual(unreviewed)
})

test('a var-file that a stack is not given does not choose that stack', async () => {
  const base = { 'app/main.tf': complete(), ...configured('stacks:\n  - directory: app\n') }
  const chosen = await affected(base, { 'app/prod.tfvars': 'size = 0\n' })
  expect([chosen.names, chosen.unreviewed]).toEqual([[], ['app/prod.tfvars']])
})

test('a stack that reads its whole folder is still not planned with the var-files in it', async () => {
  const zip = 'data "archive_file" "a" {\n  source_dir = "${path.module}/config"\n}\n'
  const base = { 'app/main.tf': complete() + zip, ...configured('stacks:\n  - directory: app\n') }
  const chosen = await affected(base, { 'app/config/prod.tfvars': 'size = 0\n' })
  expect([chosen.names, chosen.unreviewed]).toEqual([['app'], ['app/config/prod.tfvars']])
})

test('a saved plan answers for the var-files under its folder, and for no others', async () => {
  const root = changed(COMPONENTS, {
    ...EDIT,
    'components/a/prod.tfvars': '',
    'components/a/plan.json': PLAN,
  })
  const chosen = await choose(localRevisions(root, undefined), [
    '--plan',
    `${root}/components/a/plan.json`,
  ])
  expect([chosen.names, chosen.unreviewed]).toEqual([
    ['components/a'],
    ['environments/prod.tfvars'],
  ])
})

test('the finding blocks and says how to declare the file, and its id follows the files', async () => {
  const root = changed(COMPONENTS, EDIT)
  const review = await reviewed(root, [])
  expect([review.verdict, review.rules]).toEqual(['fail', ['unreviewed-file error']])
  expect(review.printed('text').replace(/\s+/g, ' ')).toMatch(
    /environments\/prod\.tfvars.*components\/a.*var-file.*policy\.ignore/,
  )

  const idAfter = async (change) => {
    write(root, change)
    return (await reviewed(root, [])).findings[0].id
  }
  const { id } = review.findings[0]
  expect(await idAfter({ 'README.md': 'More' })).toBe(id)
  expect(await idAfter({ 'environments/prod.tfvars': 'size = 9\n' })).not.toBe(id)
  expect(await idAfter({ ...EDIT, 'environments/dev.tfvars': '' })).not.toBe(id)
})

test('a module that nobody calls passes, and the report says that it was not planned', async () => {
  const { verdict, unchecked } = await reviewed(
    changed(COMPONENTS, { 'modules/unused/main.tf': THING }),
    [],
  )
  expect([verdict, unchecked]).toEqual([
    'pass',
    [expect.stringContaining('No stack uses `modules/unused`')],
  ])
})

test('without a base, a change that deletes the only stack does not pass', async () => {
  const root = changed({ 'a/main.tf': complete() }, { a: null })
  git(root, 'branch', '-m', 'trunk')
  const review = await reviewed(root, [])
  expect([review.verdict, review.rules]).toEqual(['fail', ['stack-removed error']])
})

test.each([
  [
    'other `cloud` tags',
    (name) => `cloud {\n organization = "acme"\n workspaces {\n tags = ["${name}"]\n}\n}`,
    [],
  ],
  [
    'another `workspace_key_prefix`',
    (name) => `backend "s3" {\n${state('a')}workspace_key_prefix = "${name}"\n}`,
    [],
  ],
  [
    'one `workspace_key_prefix`',
    () => `backend "s3" {\n${state('a')}workspace_key_prefix = "p"\n}`,
    ['shared-state error', 'shared-state error'],
  ],
  [
    'one HCP workspace',
    () => 'cloud {\n organization = "acme"\n workspaces {\n name = "a"\n}\n}',
    ['shared-state error', 'shared-state error'],
  ],
])('saved plans of stacks with %s', async (_, backendOf, rules) => {
  const files = ['a', 'b'].map((name) => [
    `${name}/main.tf`,
    `terraform {\n${backendOf(name)}\n}\n${THING}`,
  ])
  const root = changed(Object.fromEntries(files), { 'a/plan.json': PLAN, 'b/plan.json': PLAN })
  const review = await reviewed(root, [
    '--plan',
    `${root}/a/plan.json`,
    '--plan',
    `${root}/b/plan.json`,
  ])
  const shared = review.rules.filter((rule) => rule.startsWith('shared-state'))
  expect([review.stacks.map(({ error }) => error ?? 'read'), shared]).toEqual([
    ['read', 'read'],
    rules,
  ])
})
