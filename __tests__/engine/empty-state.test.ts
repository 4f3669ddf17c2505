import { repository } from '../support/folders'
import { create, planFile } from '../support/plans'
import { reviewed } from '../support/review'

const backend = (...settings) =>
  `terraform {\n  backend "s3" {\n${settings.map((one) => `    ${one}\n`).join('')}  }\n}\n`
const WHOLE = backend('bucket = "b"', 'key = "k"')
const resource = (name, input = '1') =>
  `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`
const [A, B] = [resource('a'), resource('b')]

test.each([
  ['warning', /never been applied/, WHOLE + A, WHOLE + A + '# x\n'],
  ['error', /removes `terraform_data.b`/, WHOLE + A + B, WHOLE + A],
  ['error', /uses `terraform.workspace`/, WHOLE + A, WHOLE + resource('a', 'terraform.workspace')],
  ['error', /do not say where/, backend() + A, backend() + A + '# x\n'],
  [
    'error',
    /edits the backend's settings/,
    WHOLE + A,
    backend('bucket = "b"', 'key = "k"', 'profile = "p"') + A,
  ],
  ['error', /its backend changed/, WHOLE + A, backend('bucket = "b"', 'key = "other"') + A],
])('an empty state is a(n) %s: %s', async (severity, words, base, head) => {
  const root = repository({ 'main.tf': base }, { 'main.tf': head })
  const { rules, printed } = await reviewed(root, [
    root,
    '--plan',
    planFile([create('terraform_data.a', {})]),
  ])
  expect([rules, printed('markdown')]).toEqual([
    [`empty-state ${severity}`],
    expect.stringMatching(words),
  ])
})
