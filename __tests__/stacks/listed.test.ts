import { affected, all, configured, line, THING } from './choose'

const listing = (...entries) =>
  configured(`stacks:\n${entries.map((one) => `  - ${one}\n`).join('')}`)
const [DEV, PROD] = ['dev', 'prod'].map(
  (name) => `{ name: ${name}, directory: app, workspace: ${name}, var-file: [${name}.tfvars] }`,
)
const APP = {
  'app/main.tf': THING,
  'app/dev.tfvars': '',
  'app/prod.tfvars': '',
  ...listing(DEV, PROD),
}

test.each([
  [{ 'app/prod.tfvars': 'a = 1' }, ['prod'], []],
  [{ 'app/more.tf': '' }, ['dev', 'prod'], []],
  [listing(DEV, PROD.replace('workspace: prod', 'workspace: other')), ['prod'], []],
  [listing(DEV), [], ['prod']],
])('%j affects %j and removes %j', async (change, names, removed) => {
  const chosen = await affected(APP, change)
  expect([chosen.names, chosen.removedNames]).toEqual([names, removed])
})

test('an entry ranges over folders and environments, each with values of its own', async () => {
  const { stacks } = await all({
    'parts/my api/main.tf': THING,
    'dns/main.tf': THING,
    ...configured(`
stacks:
  - directory: [parts/*, dns]
    environments:
      prod: { account: 12 }
    workspace: \${folder}-\${environment}
    var-file: \${root}/vars/\${environment}.tfvars
    variables: { stage: '\${environment}' }
    backend-config: key=\${directory}/\${account}
    plan-args: -target=module.\${folder}
    env: { ACCOUNT: '\${account}' }
    matrix: { role: 'plan-\${account}', big: true }
`),
  })
  expect(stacks.map(line)).toEqual([
    'parts/my api@prod: ../../vars/prod.tfvars key=parts/my api/12 [my api-prod]',
    'dns@prod: ../vars/prod.tfvars key=dns/12 [dns-prod]',
  ])
  expect(stacks[0]).toMatchObject({
    planArgs: ['-var=stage=prod', '-target=module.my api'],
    env: { ACCOUNT: '12' },
    matrix: { role: 'plan-12', big: true },
  })
})

test('an entry without environments keeps its name, and text that only looks like a placeholder', async () => {
  const { stacks } = await all({
    ...APP,
    ...listing("{ directory: app, workspace: eu, env: { A: '${HOME}' } }"),
  })
  expect(stacks).toMatchObject([{ name: 'app@eu', env: { A: '${HOME}' } }])
})

test('a new file that fits the path of `environments` is a new stack', async () => {
  const entry =
    "{ directory: app, environments: '${environment}.tfvars', workspace: '${environment}', var-file: '${environment}.tfvars' }"
  const { stacks } = await affected(
    { ...APP, ...listing(entry) },
    { 'app/qa.tfvars': '', 'app/sample.tfvars': '' },
  )
  expect(stacks).toMatchObject([{ name: 'app@qa', reason: 'it is new' }])
})

test.each([
  [['{ directory: "none/*" }'], /matches no folder/],
  [[DEV, DEV], /Two stacks are named `dev`/],
  [['{ directory: ../up }'], /outside the repository/],
  [["{ directory: app, workspace: '${environment}' }"], /Give the entry `environments`/],
  [
    ["{ directory: app, environments: [a], workspace: '${enviroment}' }"],
    /`\$\{enviroment\}`, which has no value/,
  ],
  [["{ directory: app, environments: 'none/${environment}.yml' }"], /has no environment/],
])('%j is a clear error', async (entries, cause) => {
  await expect(all({ ...APP, ...listing(...entries) })).rejects.toThrow(cause)
})
