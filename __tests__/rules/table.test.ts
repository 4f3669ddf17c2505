import * as fc from 'fast-check'
import * as z from 'zod'
import table from '../../src/plan/resource-types.json'
import { knowledgeOf } from '../../src/plan/resource-types'
import { create, destroy, update } from '../support/plans'
import { findingsOf } from './support'

const paths = z.union([z.string(), z.array(z.string())])
const names = z.array(z.string())
const byPath = (value) => z.record(z.string(), value)
const condition = byPath(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])))
const some = (fields) => z.strictObject(fields).partial()
const timeUnits = ['ms', 'seconds', 'minutes', 'hours', 'days', 'weeks', 'months', 'years']
const limit = /^(?:age|newest|date|larger|smaller|until|prefix|suffix|tags|oneOf)(?::\w+)?$/
const limits = z.record(z.string().regex(limit), paths)
const listed = z.string().refine((type) => type in table)
const rules = { each: z.string(), when: condition }

/** The compiler cannot hold a JSON file to `TypeKnowledge`, so this does. */
const row = some({
  is: listed,
  like: listed,
  holds: z.enum(['data', 'secret', 'identity', 'nothing']),
  loses: z.string(),
  throwAway: z.enum(['always', 'replace']),
  names,
  uniqueName: z.boolean(),
  sharesId: z.boolean(),
  staysOnDestroy: z.boolean(),
  on: some({ by: z.string(), type: z.string(), when: condition, shows: byPath(z.string()) }),
  edits: names,
  grows: names,
  keeps: byPath(
    some({
      unit: z.enum([...timeUnits, 'newest', 'first', 'timestamp']),
      zero: z.union([z.literal('forever'), z.number()]),
      unset: z.union([z.enum(['forever', 'unknown']), z.string().regex(/^\d+[a-z]$/), z.number()]),
      while: condition,
    }).extend({ of: z.string() }),
  ),
  recovery: byPath(z.string()),
  parts: byPath(some({ while: condition }).extend({ of: z.string() })),
  statements: z.string(),
  expiry: z.array(
    some({
      ...rules,
      while: condition,
      after: limits,
      only: limits,
      unit: z.enum(timeUnits),
    }).extend({
      of: z.string(),
    }),
  ),
  grants: z.array(
    some({
      ...rules,
      list: z.string(),
      on: names,
      what: names,
      owns: z.array(z.enum(['on', 'who', 'what'])),
      while: condition,
      unseen: z.enum(['error', 'nothing']),
    }).extend({ who: paths }),
  ),
  ports: some({ ...rules, allows: z.string(), between: names.length(2), ranges: names }).extend({
    from: names,
    protocol: z.string(),
  }),
  opens: byPath(some({ while: condition }).extend({ to: z.array(z.json()) })),
  ignores: names,
})

test('every row of the table has the documented shape', () => {
  expect(byPath(row).safeParse(table).error?.issues).toBeUndefined()
})

test('`gate: data` lets nothing through of which the table says what is lost', () => {
  const rows = Object.keys(table).map((type) => ({ type, ...knowledgeOf(type) }))
  expect(rows.filter(({ loses, holds }) => loses && holds === 'nothing')).toEqual([])
})

test('no value in the attributes that the table names makes a rule throw or garble', async () => {
  const types = Object.keys(table).filter((type) =>
    /keeps|expiry|grants|ports/.test(Object.keys(table[type]).join()),
  )
  const leaf = fc.constantFrom(
    null,
    true,
    false,
    0,
    -1,
    7,
    1e30,
    '',
    '*',
    'P1D',
    '{',
    '[]',
    'Enabled',
    '0.0.0.0/0',
  )
  const valuesOf = (type) => {
    const key = fc.constantFrom(...JSON.stringify(table[type]).match(/\w+/g))
    const { block } = fc.letrec((tie) => ({
      block: fc.dictionary(key, tie('value'), { maxKeys: 8 }),
      value: fc.oneof(
        { maxDepth: 3 },
        leaf,
        fc.array(tie('block'), { maxLength: 2 }),
        fc.array(leaf, { maxLength: 2 }),
      ),
    }))
    return fc.tuple(fc.constant(type.replace('*', 'x')), block, block)
  }
  const object = fc.constantFrom(...types).chain(valuesOf)
  await fc.assert(
    fc.property(fc.array(object, { minLength: 10, maxLength: 10 }), async (objects) => {
      const changes = objects.flatMap(([type, before, after], at) => [
        update(`${type}.kept${at}`, before, after),
        create(`${type}.new${at}`, after),
        destroy(`${type}.old${at}`, before),
      ])
      const said = (await findingsOf(changes)).map(({ says }) => says).join('\n')
      expect(said).not.toMatch(/undefined|NaN|Infinity|\[object/)
    }),
    { seed: 13, numRuns: 15 },
  )
})
