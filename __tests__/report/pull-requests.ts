// Pull requests of an ordinary week, as a repository and the plans that its stacks would give.
import { repository } from '../support/folders'
import { create, destroy, factsOf, judged, planOf, update } from '../support/plans'

const ENVIRONMENTS = ['dev', 'staging', 'prod']

const inEach = (filesOf) => Object.assign({}, ...ENVIRONMENTS.map(filesOf))

async function reviewOf(root, plans, options) {
  const stacks = []
  for (const [name, changes] of Object.entries(plans))
    stacks.push(await factsOf(planOf(changes), { root, directory: name, name, ...options }))
  return judged(stacks)
}

const network = (range) => `resource "aws_security_group" "bastion" {
  name = "shop-\${var.environment}-bastion"

  ingress {
    description = "ssh"
    from_port   = 22
    to_port     = 22
    protocol    = "tcp"
    cidr_blocks = ["${range}"]
  }
}
`
const iam = (actions) => `locals {
  upload_actions = [
${actions.map((action) => `    "${action}",`).join('\n')}
  ]
}

resource "aws_iam_policy" "task" {
  name = "shop-\${var.environment}-task"
  policy = jsonencode({
    Statement = [{ Sid = "Uploads", Effect = "Allow", Action = local.upload_actions }]
  })
}
`
const SERVICE = `variable "environment" {}
variable "replicas" {}

resource "aws_ecs_service" "api" {
  name          = "shop-\${var.environment}-api"
  desired_count = var.replicas
}
`
const QUEUE = `resource "aws_sqs_queue" "retries" {
  name = "shop-\${var.environment}-retries"
}
`
const caller = (environment) => `variable "replicas" {}

module "api" {
  source      = "../../modules/api"
  environment = "${environment}"
  replicas    = var.replicas
}
`

/** A shared module opens a port, gains a permission and a queue, and prod gets more replicas. */
export function routineChange(options = {}) {
  const root = repository(
    {
      'modules/api/network.tf': network('10.0.0.0/8'),
      'modules/api/iam.tf': iam(['s3:GetObject', 's3:PutObject']),
      'modules/api/main.tf': SERVICE,
      ...inEach((name) => ({
        [`envs/${name}/main.tf`]: caller(name),
        [`envs/${name}/terraform.tfvars`]: '# Sized for the sale.\nreplicas = 4\n',
      })),
    },
    {
      'modules/api/network.tf': network('0.0.0.0/0'),
      'modules/api/iam.tf': iam(['s3:GetObject', 's3:PutObject', 's3:DeleteObject']),
      'modules/api/main.tf': `${SERVICE}\n${QUEUE}`,
      'envs/prod/terraform.tfvars': '# Sized for the sale.\nreplicas = 6\n',
    },
  )
  const planFor = (environment) => {
    const named = (name) => ({ name: `shop-${environment}-${name}` })
    const group = (range) => ({
      ...named('bastion'),
      ingress: [
        { description: 'ssh', from_port: 22, to_port: 22, protocol: 'tcp', cidr_blocks: [range] },
      ],
    })
    const policy = (...Action) => ({
      ...named('task'),
      policy: JSON.stringify({ Statement: [{ Sid: 'Uploads', Effect: 'Allow', Action }] }),
    })
    const service = (count) => ({ ...named('api'), desired_count: count })
    return [
      update(
        'module.api.aws_iam_policy.task',
        policy('s3:GetObject', 's3:PutObject'),
        policy('s3:GetObject', 's3:PutObject', 's3:DeleteObject'),
      ),
      update('module.api.aws_security_group.bastion', group('10.0.0.0/8'), group('0.0.0.0/0')),
      create('module.api.aws_sqs_queue.retries', named('retries')),
      ...(environment === 'prod'
        ? [update('module.api.aws_ecs_service.api', service(4), service(6))]
        : []),
    ]
  }
  return reviewOf(
    root,
    inEach((name) => ({ [`envs/${name}`]: planFor(name) })),
    options,
  )
}

/** A provider's default tag changes on every resource, and one of them has an edit of its own. */
export function tagSweep(options = {}) {
  const provider = (team) =>
    `provider "aws" {\n  default_tags {\n    tags = {\n      stage = "prod"\n      team  = "${team}"\n    }\n  }\n}\n`
  const names = ['orders', 'invoices', 'refunds', 'emails', 'exports', 'audits']
  const queues = (delay) =>
    names
      .map(
        (name, at) =>
          `resource "aws_sqs_queue" "${name}" {\n  delay_seconds = ${at === 0 ? delay : 0}\n}\n`,
      )
      .join('\n')
  const root = repository(
    { 'envs/prod/providers.tf': provider('atlas'), 'envs/prod/main.tf': queues(0) },
    { 'envs/prod/providers.tf': provider('borealis'), 'envs/prod/main.tf': queues(30) },
  )
  const queue = (name, team, delay) => ({
    name,
    delay_seconds: delay,
    tags: {},
    tags_all: { stage: 'prod', team },
  })
  const changes = names.map((name, at) =>
    update(
      `aws_sqs_queue.${name}`,
      queue(name, 'atlas', 0),
      queue(name, 'borealis', at === 0 ? 30 : 0),
    ),
  )
  return reviewOf(root, { 'envs/prod': changes }, options)
}

/** One file is deleted, with a bucket, its settings, a log group and a topic in it. */
export function decommission(options = {}) {
  const bucket = { id: 'acme-prod-reports', bucket: 'acme-prod-reports' }
  const objects = {
    'aws_s3_bucket.reports': bucket,
    'aws_s3_bucket_versioning.reports': bucket,
    'aws_s3_bucket_public_access_block.reports': { ...bucket, block_public_acls: true },
    'aws_cloudwatch_log_group.reports': { id: '/acme/prod/reports', name: '/acme/prod/reports' },
    'aws_sns_topic.reports': {
      id: 'arn:aws:sns:eu-west-1:111122223333:prod-reports',
      name: 'prod-reports',
    },
  }
  const blocks = Object.keys(objects).map(
    (address) => `resource "${address.replace('.', '" "')}" {}\n`,
  )
  const root = repository(
    {
      'envs/prod/data/main.tf': 'resource "aws_vpc" "main" {}\n',
      'envs/prod/data/reports.tf': blocks.join('\n'),
    },
    { 'envs/prod/data/reports.tf': null },
  )
  const changes = Object.entries(objects).map(([address, values]) => destroy(address, values))
  return reviewOf(root, { 'envs/prod/data': changes }, options)
}

function renaming(type, [from, to], body, before, after, options) {
  const file = (name) => ({ 'envs/prod/main.tf': `resource "${type}" "${name}" {\n  ${body}\n}\n` })
  const changes = [destroy(`${type}.${from}`, before), create(`${type}.${to}`, after)]
  return reviewOf(repository(file(from), file(to)), { 'envs/prod': changes }, options)
}

export function rename(options = {}) {
  const values = { bucket: 'acme-prod-logs' }
  const body = 'bucket = "acme-prod-logs"'
  return renaming(
    'aws_s3_bucket',
    ['logs', 'access_logs'],
    body,
    { id: values.bucket, ...values },
    values,
    options,
  )
}

/** A generated password gets a new name, which is also how people rotate one. */
export function question(options = {}) {
  const before = { id: 'none', length: 24, result: 'Zq81-stored-password' }
  return renaming(
    'random_password',
    ['backup', 'backup_v2'],
    'length = 24',
    before,
    { length: 24 },
    options,
  )
}
