// Holds the table of types against the providers' own schemas.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import table from '../../src/plan/resource-types.json'
import { knowledgeOf } from '../../src/plan/resource-types'
import { folder } from '../support/folders'

/** conda-forge's builds of these are years old, and lack many of today's types. */
const OUTDATED = /^(?:github|cloudflare)_/
/** Their providers have dropped them, but states still hold them, and a change may swap them out. */
const RETIRED = ['azurerm_sql_database', 'azurerm_sql_firewall_rule', 'azurerm_sql_server']

/** Newer than conda-forge's build of their provider. */
const NEWER = [
  'azurerm_storage_blob: storage_container_id',
  'azurerm_storage_table: storage_account_id',
]

/** The schema of every resource type of the providers that scripts/install-engines.sh installs. */
function readSchemas() {
  const mirrors = ['schemas', 'current'].map((name) =>
    path.join(process.env.PLANWARD_ENGINES, name, 'plugins'),
  )
  const sources = mirrors.flatMap((cwd) => fs.globSync('registry.terraform.io/*/*', { cwd }))
  const required = sources.map((source) => `${path.basename(source)} = { source = "${source}" }`)
  const cwd = folder({
    'main.tf': `terraform {\nrequired_providers {\n${required.join('\n')}\n}\n}\n`,
  })
  const terraform = (...args) =>
    execFileSync('terraform', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 })
  terraform('init', ...mirrors.map((mirror) => `-plugin-dir=${mirror}`))
  const { provider_schemas } = JSON.parse(terraform('providers', 'schema', '-json'))
  return Object.assign({}, ...Object.values(provider_schemas).map((one) => one.resource_schemas))
}

function typeHas(type, [name, ...rest]) {
  // The schema cannot say what a string holds as JSON, or which keys a map has.
  if (name === undefined || ['string', 'dynamic'].includes(type) || type[0] === 'map') return true
  if (type[0] === 'object') return name in type[1] && typeHas(type[1][name], rest)
  return Array.isArray(type) && typeHas(type[1], [name, ...rest])
}

function blockHas(block, [name, ...rest]) {
  if (name === undefined) return true
  const attribute = block.attributes?.[name]
  const inner = block.block_types?.[name]?.block ?? attribute?.nested_type
  if (inner) return blockHas(inner, rest)
  return attribute !== undefined && typeHas(attribute.type, rest)
}

const keysOf = (object) => Object.keys(object ?? {})
const under = (start, paths) =>
  paths
    .flat()
    .filter(Boolean)
    .map((one) => (start ? `${start}.${one}` : one))

/** Every path that a row names, from the top of the resource. */
function pathsIn(row) {
  const { keeps = {}, parts = {}, opens = {}, expiry = [], grants = [], ports } = row
  const conditional = [...[keeps, parts, opens].flatMap(Object.values), ...expiry, ...grants]
  return [
    ...under('', [row.names, row.edits, row.grows, row.ignores, row.statements, row.on?.by]),
    ...[keeps, parts, opens, row.recovery].flatMap(keysOf),
    ...conditional.flatMap((one) => keysOf(one.while)),
    ...expiry.flatMap(({ each, when, after, only }) =>
      under(each, [keysOf(when), ...Object.values({ ...after, ...only })]),
    ),
    ...grants.flatMap(({ on = [], each, when, who, what }) => [
      ...on,
      ...under(each, [keysOf(when), who, what]),
    ]),
    ...under(ports?.each, [keysOf(ports?.when), ports?.from]),
    ...under(ports?.each, under(ports?.allows, [ports?.protocol, ports?.between, ports?.ranges])),
  ]
}

test('every type and attribute that the table names is in its provider', () => {
  const schemas = readSchemas()
  const providers = new Set(Object.keys(schemas).map((type) => type.split('_')[0]))
  const isChecked = (type) => providers.has(type.split('_')[0]) && !type.includes('*')
  const listed = Object.keys(table).filter(isChecked)
  const parents = listed.flatMap((type) => table[type].on?.type ?? [])
  const absent = [...listed, ...parents].filter((type) => !schemas[type] && !OUTDATED.test(type))
  const unknownPaths = Object.keys(schemas).flatMap((type) =>
    pathsIn(knowledgeOf(type) ?? {})
      .filter((one) => !blockHas(schemas[type].block, one.split('.')))
      .map((one) => `${type}: ${one}`),
  )

  expect([...providers]).toEqual(
    expect.arrayContaining('aws google azurerm kubernetes vault postgresql github'.split(' ')),
  )
  expect(absent.filter((type) => !RETIRED.includes(type))).toEqual([])
  expect(unknownPaths.filter((one) => !NEWER.includes(one))).toEqual([])
}, 180_000)
