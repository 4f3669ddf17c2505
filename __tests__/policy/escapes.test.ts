// Ways in which a change could get round the base branch's policy.
import { repository } from '../support/folders'
import { destroy, planFile } from '../support/plans'
import { reviewed } from '../support/review'

const CONFIGURATION = '.github/planward.yml'
const BACKEND = 'terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "k"\n  }\n}\n'
const DATABASE = 'resource "aws_db_instance" "main" {}\n'
const KEPT = 'resource "aws_vpc" "main" {}\n'
const plan = () => planFile([destroy('aws_db_instance.main', { id: 'db' })])
const approval = (word, by) => ({ word, by, isAuthor: by === 'author' })

test('a stack that is renamed keeps the policy of its old name', async () => {
  const configured = (name) => ({
    [CONFIGURATION]: `stacks: [{ directory: app, name: ${name} }]
policy:
  observe: dev
  overrides: [{ stacks: prod, protect: aws_db_instance.* }]`,
  })
  const root = repository(
    { 'app/main.tf': BACKEND + KEPT + DATABASE, ...configured('prod') },
    { 'app/main.tf': BACKEND + KEPT, ...configured('dev') },
  )
  const verdictWith = async (...approvals) =>
    (await reviewed(root, [`${root}/app`, '--plan', plan()], { approvals })).verdict
  expect([
    await verdictWith(),
    await verdictWith(approval('aws_db_instance.main', 'author')),
    await verdictWith(approval('aws_db_instance.main', 'maintainer')),
  ]).toEqual(['fail', 'fail', 'pass'])
})

test('a saved plan is read even where the change only repairs the configuration', async () => {
  const root = repository(
    { 'main.tf': BACKEND + KEPT, [CONFIGURATION]: 'policy: { protekt: [] }' },
    { [CONFIGURATION]: 'policy: { allow: [{ match: "*" }] }' },
  )
  expect((await reviewed(root, [root, '--plan', plan()], { isApplying: true })).verdict).toBe(
    'fail',
  )
})

test.each([
  ['{}', 'pass'],
  ['{ protect: aws_db_instance.* }', 'fail'],
  ['{ overrides: [{ stacks: prod, approvers: others }] }', 'fail'],
])(
  "under the policy %s, the author's approval of a file that nothing planned gives %s",
  async (policy, verdict) => {
    const root = repository(
      { 'app/main.tf': BACKEND + KEPT, [CONFIGURATION]: `policy: ${policy}` },
      { 'elsewhere/prod.tfbackend': 'key = "other"\n' },
    )
    const [{ rule, id }] = (await reviewed(root, [])).findings
    const verdictWith = async (by) =>
      (await reviewed(root, [], { approvals: [approval(id, by)] })).verdict
    expect([rule, await verdictWith('author'), await verdictWith('maintainer')]).toEqual([
      'unreviewed-file',
      verdict,
      'pass',
    ])
  },
)
