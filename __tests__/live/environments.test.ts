// Environments that discovery infers, planned by the real engine against their own states.
import path from 'node:path'
import { engine, forgetInit } from '../support/engines'
import { branchOff, commit, repository } from '../support/folders'
import { cli, report } from '../support/run'

const MAIN = `terraform {
  backend "local" {}
}
variable "replicas" {}
variable "note" {}
resource "random_password" "replica" {
  count  = var.replicas
  length = 20
}
resource "terraform_data" "note" {
  input = var.note
}
`
const settings = (replicas, note = 'old') => `replicas = ${replicas}\nnote = "${note}"\n`

function deployed(files, initArguments, varFile) {
  const root = repository(files)
  const app = path.join(root, 'app')
  for (const name of ['dev', 'prod']) {
    engine('terraform', app, 'init', '-input=false', `-backend-config=${initArguments(name)}`)
    engine('terraform', app, 'apply', '-auto-approve', `-var-file=${varFile(name)}`)
    forgetInit(app)
  }
  return root
}
const outcome = ({ verdict, stacks, rules }) => [verdict, stacks.map(({ name }) => name), rules]

test('paired files: a harmless edit passes, and a lost replica blocks in its own environment', async () => {
  const root = deployed(
    {
      'app/main.tf': MAIN,
      'app/env/dev/terraform.tfvars': settings(1),
      'app/env/dev/backend.tfvars': 'path = "dev.tfstate"\n',
      'app/env/prod/terraform.tfvars': settings(2),
      'app/env/prod/backend.tfvars': 'path = "prod.tfstate"\n',
    },
    (name) => `env/${name}/backend.tfvars`,
    (name) => `env/${name}/terraform.tfvars`,
  )
  const guard = ['--fail-on', 'warning']
  branchOff(root, {
    'app/main.tf': `# A comment\n${MAIN}`,
    'app/env/dev/terraform.tfvars': settings(1, 'new'),
  })
  expect(outcome(await report(root, guard))).toEqual(['pass', ['app@dev', 'app@prod'], []])

  branchOff(root, { 'app/env/prod/terraform.tfvars': settings(1) }, 'smaller')
  const smaller = await report(root, guard)
  expect(outcome(smaller).slice(0, 2)).toEqual(['fail', ['app@prod']])
  expect(smaller.findings.flatMap(({ addresses }) => addresses)).toEqual([
    'random_password.replica[1]',
  ])
})

test('a state from a script: the review fails until the printed configuration is completed', async () => {
  const root = deployed(
    { 'app/main.tf': MAIN, 'app/dev.tfvars': settings(1), 'app/prod.tfvars': settings(2) },
    (name) => `path=${name}.tfstate`,
    (name) => `${name}.tfvars`,
  )
  const edit = { 'app/prod.tfvars': settings(2, 'new') }
  branchOff(root, edit)
  const stopped = await report(root)
  expect(outcome(stopped)).toEqual(['error', ['app@prod'], []])

  const { stderr } = await cli(root, ['stacks'])
  const completed = stderr
    .slice(stderr.indexOf('stacks:\n'))
    .replace(/<.*>/, '${environment}.tfstate')
  commit(root, { '.github/planward.yml': completed })
  const review = await report(root)
  expect([review.verdict, review.stacks.map(({ name }) => name)]).toEqual([
    'pass',
    ['app@dev', 'app@prod'],
  ])
})
