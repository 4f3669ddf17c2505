import * as fc from 'fast-check'
import {
  all,
  backend,
  complete,
  configured,
  deployment,
  line,
  PARTIAL,
  state,
  THING,
  variable,
} from './choose'

const SIZE = 'size = 1\n'
const ROOT = complete() + variable('size')
const OPEN = PARTIAL + variable('size')
const cloud = (workspaces) =>
  `terraform {\n  cloud {\n    organization = "acme"\n    workspaces {\n      ${workspaces}\n    }\n  }\n}\n${variable('size')}`
const lines = async (files, args = []) => (await all(files, args)).stacks.map(line)

test.each([
  [
    'one var-file goes with the default workspace',
    { 'main.tf': ROOT, 'prod.tfvars': SIZE },
    ['root: prod.tfvars'],
  ],
  [
    'unless it sets nothing that the root declares',
    { 'main.tf': ROOT, 'old.tfvars': 'a = 1' },
    ['root:'],
  ],
  [
    'samples, tests and files that load by themselves are none',
    {
      'main.tf': ROOT,
      'a.auto.tfvars': '',
      'dev.example.tfvars': '',
      'tests/a.tfvars': '',
      'test/unit.tfvars': '',
    },
    ['root:'],
  ],
  [
    '`test` can be an environment',
    { 'main.tf': ROOT, 'test/terraform.tfvars': SIZE, 'prod/terraform.tfvars': SIZE },
    ['root@prod: prod/terraform.tfvars [prod]', 'root@test: test/terraform.tfvars [test]'],
  ],
  [
    'also with a file of its own name, and so can a service that has `sample` in its name',
    { 'main.tf': ROOT, 'test/sample-api.tfvars': SIZE, 'prod/sample-api.tfvars': SIZE },
    ['root@prod: prod/sample-api.tfvars [prod]', 'root@test: test/sample-api.tfvars [test]'],
  ],
  [
    'common files come first',
    {
      'main.tf': ROOT,
      'v/common.tfvars': '',
      'v/dev.tfvars': SIZE,
      'v/prod.tfvars': SIZE,
      'v/prod.secrets.tfvars': '',
    },
    [
      'root@dev: v/common.tfvars v/dev.tfvars [dev]',
      'root@prod: v/common.tfvars v/prod.secrets.tfvars v/prod.tfvars [prod]',
    ],
  ],
  [
    'a longer name is an addition if it sets other variables',
    {
      'main.tf': ROOT,
      'prod.tfvars': SIZE,
      'prod-eu.tfvars': SIZE,
      'prod-users.tfvars': 'users = []',
    },
    ['root@prod: prod-users.tfvars prod.tfvars [prod]', 'root@prod-eu: prod-eu.tfvars [prod-eu]'],
  ],
  [
    '`shared` is an environment if it sets what the others set',
    { 'main.tf': ROOT, 'dev.tfvars': SIZE, 'shared.tfvars': SIZE },
    ['root@dev: dev.tfvars [dev]', 'root@shared: shared.tfvars [shared]'],
  ],
  [
    "the files of an environment's folder go together if they set different variables",
    {
      'main.tf': ROOT,
      'dev/db.tfvars': SIZE,
      'dev/net.tfvars': 'a = 1',
      'prod/db.tfvars': SIZE,
      'prod/net.tfvars': 'a = 1',
    },
    [
      'root@dev: dev/db.tfvars dev/net.tfvars [dev]',
      'root@prod: prod/db.tfvars prod/net.tfvars [prod]',
    ],
  ],
  [
    'and are apart if they set the same',
    { 'main.tf': ROOT, 'dev/eu.tfvars': SIZE, 'prod/eu.tfvars': SIZE, 'prod/us.tfvars': SIZE },
    [
      'root@dev-eu: dev/eu.tfvars [dev-eu]',
      'root@prod-eu: prod/eu.tfvars [prod-eu]',
      'root@prod-us: prod/us.tfvars [prod-us]',
    ],
  ],
  [
    'names pair despite words around them, and a var-file without a partner is stopped',
    {
      'main.tf': OPEN,
      'config_dev.tfvars': SIZE,
      'config_production.tfvars': SIZE,
      'config_qa.tfvars': SIZE,
      'dev.backend.tfvars': state('dev'),
      'backend-prod.conf': state('prod'),
    },
    [
      'root@dev: config_dev.tfvars dev.backend.tfvars',
      'root@production: config_production.tfvars backend-prod.conf',
      'root@qa: config_qa.tfvars !',
    ],
  ],
  [
    'one backend file completes the backend of all workspaces',
    { 'main.tf': OPEN, 'backend.hcl': state('a'), 'dev.tfvars': SIZE, 'prod.tfvars': SIZE },
    ['root@dev: dev.tfvars backend.hcl [dev]', 'root@prod: prod.tfvars backend.hcl [prod]'],
  ],
  [
    'one workspace has a bucket of its own',
    {
      'main.tf': ROOT,
      'a.tfvars': SIZE,
      'b.tfvars': SIZE,
      'c.tfvars': SIZE,
      'backends/c.hcl': 'bucket = "c"\n',
    },
    ['root@a: a.tfvars [a]', 'root@b: b.tfvars [b]', 'root@c: c.tfvars backends/c.hcl [c]'],
  ],
  [
    'a policy is no backend file, and a root that makes buckets has var-files',
    {
      'remote-state/main.tf': ROOT + variable('bucket'),
      'remote-state/read.hcl': 'path "a" {}\n',
      'remote-state/prod.tfvars': 'bucket = "a"\n',
    },
    ['remote-state: prod.tfvars'],
  ],
  [
    'a backend that reads variables needs no workspaces',
    {
      'main.tf': backend('s3', 'bucket = "a"', 'key = "${var.size}"') + variable('size'),
      'a.tfvars': SIZE,
      'b.tfvars': SIZE,
    },
    ['root@a: a.tfvars', 'root@b: b.tfvars'],
  ],
  [
    'one HCP workspace cannot hold two environments',
    { 'main.tf': cloud('name = "app"'), 'a.tfvars': SIZE, 'b.tfvars': SIZE },
    ['root@a: a.tfvars !', 'root@b: b.tfvars !'],
  ],
  [
    'two roots cannot share the name of an HCP workspace',
    Object.fromEntries(
      ['a', 'b'].flatMap((root) => [
        [`${root}/main.tf`, cloud(`tags = ["${root}"]`)],
        [`${root}/dev.tfvars`, SIZE],
        [`${root}/qa.tfvars`, SIZE],
      ]),
    ),
    [
      'a@dev: dev.tfvars [a-dev]',
      'a@qa: qa.tfvars [a-qa]',
      'b@dev: dev.tfvars [b-dev]',
      'b@qa: qa.tfvars [b-qa]',
    ],
  ],
  [
    "a root's only var-file follows the habit of its neighbours",
    {
      'a/main.tf': ROOT,
      'a/hubs/x.tfvars': SIZE,
      'a/hubs/y.tfvars': SIZE,
      'b/main.tf': ROOT,
      'b/hubs/z.tfvars': SIZE,
    },
    ['a@x: hubs/x.tfvars [x]', 'a@y: hubs/y.tfvars [y]', 'b@z: hubs/z.tfvars [z]'],
  ],
  [
    'var-files that are named after roots',
    {
      'envs/dev/main.tf': ROOT,
      'envs/prod/main.tf': ROOT,
      'vars/dev.tfvars': SIZE,
      'vars/prod.tfvars': SIZE,
    },
    ['envs/dev: ../../vars/dev.tfvars', 'envs/prod: ../../vars/prod.tfvars'],
  ],
  [
    "also where one root's name starts with another's",
    {
      'tf/chat/main.tf': ROOT,
      'tf/chat-db/main.tf': ROOT + variable('a'),
      'vars/chat.tfvars': SIZE,
      'vars/chat-db.tfvars': 'a = 1',
    },
    ['tf/chat: ../../vars/chat.tfvars', 'tf/chat-db: ../../vars/chat-db.tfvars'],
  ],
  [
    "and not where one environment only happens to share a root's name",
    {
      'app/main.tf': ROOT,
      'prod/main.tf': complete('p'),
      'vars/dev.tfvars': SIZE,
      'vars/prod.tfvars': SIZE,
    },
    ['app@dev: ../vars/dev.tfvars [dev]', 'app@prod: ../vars/prod.tfvars [prod]', 'prod:'],
  ],
  [
    'distant var-files that fit only one root',
    {
      'tf/app/main.tf': ROOT,
      'tf/dns/main.tf': complete('dns'),
      'env/a.tfvars': SIZE,
      'env/b.tfvars': SIZE,
    },
    ['tf/app@a: ../../env/a.tfvars [a]', 'tf/app@b: ../../env/b.tfvars [b]', 'tf/dns:'],
  ],
  [
    'and that fit several, which are never crossed',
    { 'tf/app/main.tf': ROOT, 'tf/dns/main.tf': ROOT, 'env/a.tfvars': SIZE, 'env/b.tfvars': SIZE },
    ['tf/app: !', 'tf/dns: !'],
  ],
  [
    "a neighbour's backend files serve if they name only a bucket",
    {
      'account/main.tf': backend('s3', 'key = "account"'),
      'account/backends/dev.hcl': 'bucket = "dev"\n',
      'account/backends/qa.hcl': 'bucket = "qa"\n',
      'app/main.tf': backend('s3', 'key = "app"'),
      'app/dev.tfvars': '',
    },
    [
      'account@dev: backends/dev.hcl',
      'account@qa: backends/qa.hcl',
      'app: dev.tfvars ../account/backends/dev.hcl',
    ],
  ],
  [
    'a Terragrunt unit brings its own',
    { 'a/terragrunt.hcl': '', 'a/main.tf': THING, 'a/dev.tfvars': '', 'a/prod.tfvars': '' },
    ['a:'],
  ],
])('%s', async (_, files, expected) => {
  expect(await lines(files)).toEqual(expected)
})

test('CRLF and a byte order mark make no difference', async () => {
  const files = {
    'main.tf': OPEN,
    'dev.tfvars': SIZE,
    'qa.tfvars': SIZE,
    'b/dev.conf': state('a'),
    'b/qa.conf': state('b'),
  }
  const windows = Object.entries(files).map(([name, text]) => [
    name,
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
  ])
  expect(await lines(Object.fromEntries(windows))).toEqual([
    'root@dev: dev.tfvars b/dev.conf',
    'root@qa: qa.tfvars b/qa.conf',
  ])
})

describe('what a person says beats inference, and keeps the names', () => {
  const APP = { 'app/main.tf': ROOT, 'app/dev.tfvars': SIZE, 'app/prod.tfvars': SIZE }

  test.each([
    [['--var-file', 'dev.tfvars'], ['app: dev.tfvars']],
    [['--plan-args', '-var-file=dev.tfvars'], ['app:']],
    [['--workspace', 'prod'], ['app: [prod]']],
    [['--backend-config', 'key=b'], ['app: key=b']],
    [
      ['--stack', 'app@prod', '--backend-config', 'token=t'],
      ['app@prod: prod.tfvars token=t [prod]'],
    ],
  ])('%j', async (args, expected) => {
    expect(await lines(APP, args)).toEqual(expected)
  })

  test('an entry under `stacks`', async () => {
    expect(await lines({ ...APP, ...configured('stacks:\n  - directory: app\n') })).toEqual([
      'app:',
    ])
  })
})

test('the engine is asked for workspaces where nobody has named them', async () => {
  const { stacks } = await all({
    'a/main.tf': ROOT,
    'a/dev.tfvars': SIZE,
    'a/prod.tfvars': SIZE,
    'b/main.tf': `${complete('b')}locals {\n  stage = terraform.workspace\n}\n`,
    'c/main.tf': complete('c'),
    'd/main.tf': cloud('name = "d"'),
  })
  expect(stacks.map(({ workspaces }) => workspaces)).toEqual([
    { named: ['dev', 'prod'], areLikely: true, addsOthers: true },
    { named: ['dev', 'prod'], areLikely: true, addsOthers: false },
    { named: [], areLikely: true, addsOthers: true },
    { named: [], areLikely: false, addsOthers: true },
    undefined,
  ])
})

describe('a root whose state is not known', () => {
  const SCRIPTED = {
    'app/main.tf': backend('s3', 'bucket = "state"', 'key = ""'),
    'app/env/dev.tfvars': '',
    'app/env/prod.tfvars': '',
    'dns/main.tf': complete('dns'),
    Makefile: 'init:\n\tterraform init -backend-config=key=$(ENV)\n',
  }

  test('is stopped, with what is missing, where to look, and the whole list to paste', async () => {
    const [{ obstacle }] = (await all(SCRIPTED)).stacks
    expect(obstacle.message).toMatch(/The `s3` backend lacks `key`.*may be in `Makefile`/)
    expect(obstacle.configuration).toBe(
      [
        'stacks:',
        '  - directory: app',
        '    environments: [dev, prod]',
        '    var-file: env/${environment}.tfvars',
        '    backend-config: key=<key of ${environment}>',
        '  - directory: dns',
        '',
      ].join('\n'),
    )
  })

  test('stays stopped until the blanks are filled', async () => {
    const { configuration } = (await all(SCRIPTED)).stacks[0].obstacle
    const [blank] = (await all({ ...SCRIPTED, ...configured(configuration) })).stacks
    expect(blank.obstacle.message).toMatch(/`key` must still be filled in/)
    const filled = configured(configuration.replace(/<.*>/, '${environment}.tfstate'))
    expect(await lines({ ...SCRIPTED, ...filled })).toEqual([
      'app@dev: env/dev.tfvars key=dev.tfstate',
      'app@prod: env/prod.tfvars key=prod.tfstate',
      'dns:',
    ])
  })

  test.each([
    ['an input', {}, ['--backend-config', 'bucket=a', '--backend-config', 'key=b'], false],
    ['half of it', {}, ['--backend-config', 'bucket=a'], true],
    ["the user's own init", { '.terraform/terraform.tfstate': '{}' }, [], false],
    [
      'an init that cannot be for both',
      { '.terraform/terraform.tfstate': '{}', 'a.tfvars': '', 'b.tfvars': '' },
      [],
      true,
    ],
    [
      'TF_CLI_ARGS_init',
      configured('stacks:\n  - { directory: ., env: { TF_CLI_ARGS_init: -backend-config=b.hcl } }'),
      [],
      false,
    ],
  ])('with the settings from %s', async (_, files, args, isStopped) => {
    const [{ obstacle }] = (await all({ 'main.tf': PARTIAL, ...files }, args)).stacks
    expect(obstacle !== undefined).toBe(isStopped)
  })

  test('the list to paste stands for the same stacks, whatever they are called', async () => {
    const name = fc.constantFrom(
      'dev',
      'prod',
      'eu-1',
      '007',
      'no',
      'a b',
      'x.y',
      'ü',
      '#1',
      "it's",
      'app',
    )
    const names = (minLength) => fc.uniqueArray(name, { minLength, maxLength: 3 })
    await fc.assert(
      fc.property(names(1), names(2), async (roots, environments) => {
        const files = Object.fromEntries(
          roots.flatMap((root) => [
            [`roots/${root}/main.tf`, PARTIAL],
            ...environments.map((one) => [`roots/${root}/env/${one}.tfvars`, SIZE]),
          ]),
        )
        const described = ({ stacks }) =>
          stacks.map((one) => JSON.stringify([one.name, deployment(one)])).sort()
        const found = await all(files)
        const listed = await all({
          ...files,
          ...configured(found.stacks[0].obstacle.configuration),
        })
        expect(found.stacks).toHaveLength(roots.length * environments.length)
        expect(described(listed)).toEqual(described(found))
      }),
      { numRuns: 25 },
    )
  })
})

test.each([
  ['local', 'path = "dev.tfstate"\n'],
  ['s3', state('dev')],
])(
  'a new var-file without its %s backend file is not planned against the bare backend',
  async (type, settings) => {
    const { stacks } = await all({
      'main.tf': backend(type) + THING + variable('size'),
      'envs/dev.tfvars': SIZE,
      'envs/qa.tfvars': SIZE,
      'backends/dev.tfbackend': settings,
    })
    expect(stacks.map(({ name, obstacle }) => [name, obstacle?.message])).toEqual([
      ['root@dev', undefined],
      ['root@qa', expect.stringContaining('Add one like `backends/dev.tfbackend`')],
    ])
  },
)
