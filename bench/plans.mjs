// Large plans of several shapes. Each comes with the answer that a review must give.
import fs from 'node:fs'
import { gunzipSync } from 'node:zlib'

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).flat()
const recorded = (name) =>
  JSON.parse(
    gunzipSync(
      fs.readFileSync(new URL(`../__tests__/scenarios/${name}/plan.json.gz`, import.meta.url)),
    ),
  )

/** Lays changes out as `show -json` does, with each object's values in the state and in the planned values too. */
function planOf(changes, configuration = {}) {
  const side = (which) => {
    const present = changes.filter(({ change }) => change[which])
    const resources = present.map(({ change, ...about }) => ({
      ...about,
      values: change[which],
      sensitive_values: change[`${which}_sensitive`],
    }))
    return { root_module: { resources } }
  }
  return JSON.stringify({
    format_version: '1.2',
    planned_values: side('after'),
    resource_changes: changes,
    prior_state: { values: side('before') },
    configuration: { root_module: configuration },
  })
}

/** A recorded change, once more under another module and with other names. */
function copyOf(change, module, label) {
  const renamed = JSON.parse(JSON.stringify(change).replaceAll('prod-', `${label}-`))
  return {
    ...renamed,
    address: `${module}.${change.address}`,
    module_address: `${module}.${change.module_address}`,
  }
}

function entry(type, name, index, actions, before, after) {
  const change = { actions, before, after, after_unknown: before ? {} : { id: true } }
  return { address: `${type}.${name}["${index}"]`, mode: 'managed', type, name, index, change }
}

const { resource_changes: TENANT, configuration: TENANT_SOURCE } = recorded('module-gains-count')
const ofTenant = (action) => TENANT.filter(({ change }) => change.actions.includes(action))
const calling = (name, module) => ({ module_calls: { [name]: { source: `./${name}`, module } } })

function perTenant(count, changes, depth = 1) {
  const outer = times(depth - 1, (level) => `level${level}`)
  const prefix = outer.map((name) => `module.${name}.`).join('')
  return planOf(
    times(count, (at) =>
      changes.map((change) => copyOf(change, `${prefix}module.tenant["t${at}"]`, `t${at}`)),
    ),
    outer.reduceRight(
      (inner, name) => calling(name, inner),
      calling('tenant', TENANT_SOURCE.root_module),
    ),
  )
}

/** A module gains `count` in every tenant: four moves for each, on AWS resources. */
export const moves = (count, depth) => ({
  text: perTenant(count / 4, TENANT, depth),
  moves: count,
  verdict: 'fail',
})

export const destroys = (count) => ({
  text: perTenant(count / 4, ofTenant('delete')),
  moves: 0,
  verdict: 'fail',
})

export const creates = (count) => ({
  text: perTenant(count / 4, ofTenant('create')),
  moves: 0,
  verdict: 'pass',
})

/** Identical objects with no attribute of their own, under new keys, so that none can be paired. */
export function twins(count) {
  const changes = times(count, (at) => [
    entry('terraform_data', 'worker', `a${at}`, ['delete'], { id: `id-${at}`, input: null }, null),
    entry('terraform_data', 'runner', `b${at}`, ['create'], null, { input: null }),
  ])
  return { text: planOf(changes), moves: 0, verdict: 'fail' }
}

/** Queues that go and others that come, with nothing in common but their settings. */
export function unrelated(count) {
  const queue = (name, at) => ({
    name,
    delay_seconds: at % 10,
    max_message_size: 262144,
    tags: { team: `t${at % 20}` },
  })
  const changes = times(count, (at) => [
    entry(
      'aws_sqs_queue',
      'orders',
      `o${at}`,
      ['delete'],
      { id: `id-${at}`, ...queue(`orders-${at}`, at) },
      null,
    ),
    entry('aws_sqs_queue', 'events', `e${at}`, ['create'], null, queue(`events-${at}`, at)),
  ])
  return { text: planOf(changes), moves: 0, verdict: 'fail' }
}

/** Renamed objects that are each known only by the one before, whose id they hold. */
export function chain(count) {
  const resources = []
  const changes = times(count, (at) => {
    const about = (name) => ({
      address: `example_link.${name}${at}`,
      mode: 'managed',
      type: 'example_link',
      name: name + at,
    })
    const [isFirst, parent] = [at === 0, `example_link.hop${at - 1}`]
    const own = isFirst ? { name: 'first-link' } : {}
    const before = {
      id: `link-${1e6 + at}`,
      parent_id: isFirst ? null : `link-${1e6 + at - 1}`,
      ...own,
    }
    resources.push({
      ...about('hop'),
      expressions: isFirst ? {} : { parent_id: { references: [`${parent}.id`, parent] } },
    })
    return [
      { ...about('step'), change: { actions: ['delete'], before, after: null } },
      {
        ...about('hop'),
        change: {
          actions: ['create'],
          before: null,
          after: own,
          after_unknown: { id: true, parent_id: !isFirst },
        },
      },
    ]
  })
  return { text: planOf(changes, { resources }), moves: count, verdict: 'fail' }
}

/** Each policy has 60 statements, of which one changes. */
export function policies(count) {
  const policy = (at, last) => {
    const statement = (row) => ({
      Effect: 'Allow',
      Action: [row === 59 ? last : 's3:GetObject'],
      Resource: `arn:aws:s3:::b${at}-${row}/*`,
    })
    return {
      id: `policy-${at}`,
      name: `policy-${at}`,
      policy: JSON.stringify({ Version: '2012-10-17', Statement: times(60, statement) }),
    }
  }
  const changes = times(count, (at) =>
    entry(
      'aws_iam_policy',
      'team',
      `p${at}`,
      ['update'],
      policy(at, 's3:List*'),
      policy(at, 's3:Put*'),
    ),
  )
  return { text: planOf(changes), moves: 0, verdict: 'pass' }
}
