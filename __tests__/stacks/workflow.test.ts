import fs from 'node:fs'
import path from 'node:path'
import { load } from 'js-yaml'
import { loginsFor } from '../../src/terminal/init/logins'
import { workflowFor } from '../../src/terminal/init/workflow'
import { all, backend, call, THING } from './choose'

const example = (name) =>
  load(fs.readFileSync(path.join(__dirname, `../../examples/workflows/${name}.yml`), 'utf8')) as any

async function workflow(files) {
  const { stacks, inventory } = await all(files)
  return load(workflowFor(stacks, loginsFor(inventory))) as any
}
const stepsOf = ({ steps }) => steps.map(({ uses, name }) => uses?.replace(/@.*/, '') ?? name)

test('a repository that needs nothing special gets the example itself', async () => {
  const files = {
    'main.tf': THING + call('a', './modules/aws'),
    'examples/a/main.tf': 'provider "aws" {}\n',
  }
  expect(await workflow(files)).toEqual(example('review'))
})

test('the engine, its version and the logins follow the files', async () => {
  const { on, jobs } = await workflow({
    'main.tf': `${backend('gcs', 'bucket = "a"')}resource "aws_vpc" "a" {}\nprovider "cloudflare" {}\n`,
    '.opentofu-version': '1.10\n',
  })
  expect([on, jobs.approve]).toEqual([example('review').on, example('review').jobs.approve])
  expect(stepsOf(jobs.review)).toEqual([
    'actions/checkout',
    'opentofu/setup-opentofu',
    'aws-actions/configure-aws-credentials',
    'google-github-actions/auth',
    'planward/planward',
  ])
  expect(jobs.review.steps[1].with).toEqual({ tofu_version: '1.10' })
  expect(jobs.review.env).toEqual({ CLOUDFLARE_API_TOKEN: '${{ secrets.CLOUDFLARE_API_TOKEN }}' })
  expect(jobs.review.permissions).toEqual({
    ...example('review').jobs.review.permissions,
    'id-token': 'write',
  })
})

test("a provider from OpenTofu's registry gets OpenTofu", async () => {
  const source =
    'terraform {\n  required_providers {\n    a = { source = "x.opentofu.org/a/a" }\n  }\n}\n'
  expect(stepsOf((await workflow({ 'main.tf': source })).jobs.review)[1]).toBe(
    'opentofu/setup-opentofu',
  )
})

test('versions that differ get the matrix, in which only the planning job logs in', async () => {
  const { jobs } = await workflow({
    'a/terragrunt.hcl': 'remote_state {\n  backend = "s3"\n}\n',
    'a/.terraform-version': '1.5.7\n',
    'b/terragrunt.hcl': '',
  })
  expect({ ...jobs, plan: undefined }).toEqual({ ...example('matrix').jobs, plan: undefined })
  expect(stepsOf(jobs.plan).slice(1, 4)).toEqual([
    'hashicorp/setup-terraform',
    'Install Terragrunt',
    'aws-actions/configure-aws-credentials',
  ])
  expect(jobs.plan.steps[1].with.terraform_version).toContain('matrix.terraform-version')
  expect(jobs.plan.permissions).toEqual({ contents: 'read', 'id-token': 'write' })
})
