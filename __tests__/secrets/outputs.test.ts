import { createHash } from 'node:crypto'
import * as fc from 'fast-check'
import { dump } from 'js-yaml'
import { toJson } from '../../src/report/json'
import { toMarkdown } from '../../src/report/markdown'
import { toText } from '../../src/report/text'
import { hostileText } from '../support/arbitraries'
import {
  change,
  create,
  destroy,
  factsOf,
  judged,
  keep,
  planOf,
  replace,
  update,
} from '../support/plans'
import { base64, gzip, mime } from './shown'

async function everyOutput(changes, rest = {}, environment = {}) {
  const facts = await factsOf(planOf(changes, rest), { environment })
  const report = judged(facts)
  return [
    JSON.stringify(facts),
    toJson(report),
    toText(report, { color: false }),
    toMarkdown(report, { mostBytes: 1e6, links: { rules: '' } }),
  ].join('\n')
}

/** Each makes a secret known to the review in another way. */
const SOURCES = [
  (secret) => [
    [keep('a_x.source', { v: secret })].map((entry) => ({
      ...entry,
      change: { ...entry.change, before_sensitive: { v: true } },
    })),
  ],
  (secret) => [
    [update('a_x.source', { v: [secret] }, { v: ['other'] }, { after_sensitive: { v: true } })],
  ],
  (secret) => [
    [
      create(
        'a_x.source',
        { v: JSON.stringify({ inner: secret }) },
        { after_sensitive: { v: true } },
      ),
    ],
  ],
  (secret) => [[create('a_x.source', { admin_password: secret })]],
  (secret) => [
    [],
    {
      variables: { v: { value: { inner: secret } } },
      configuration: { root_module: { variables: { v: { sensitive: true } } } },
    },
  ],
  (secret) => [
    [],
    {
      output_changes: {
        o: { actions: ['no-op'], before: secret, after: secret, after_sensitive: true },
      },
    },
  ],
  (secret) => [
    [],
    {
      prior_state: {
        values: {
          root_module: {
            resources: [
              {
                address: 'data.a_x.d',
                mode: 'data',
                values: { v: secret },
                sensitive_values: { v: true },
              },
            ],
          },
        },
      },
    },
  ],
  (secret) => [[], {}, { SERVICE_TOKEN: secret }],
]

const ENCODINGS = [
  (text) => text,
  (text) => `before-${text}-after`,
  (text) => `first line\n${text}\nlast line\n`,
  (text) => JSON.stringify({ setting: text }),
  (text) =>
    `echo ${JSON.stringify(text).replaceAll('<', '\\u003c').replaceAll('>', '\\u003e').replaceAll('&', '\\u0026')}`,
  (text) => JSON.stringify([JSON.stringify({ twice: text })]),
  (text) => `https://example.com/?q=${encodeURIComponent(text)}`,
]

/** These are opened for a diff, so a secret in them would be printed in clear text. */
const PACKINGS = [
  (text) => text,
  (text) => dump({ first: 1, nested: [{ text }] }),
  (text) => base64(`#!/bin/sh\n${text}\n`),
  (text) => gzip(mime(`#cloud-config\n${dump({ runcmd: [text] })}`)),
]

/** Each puts an unmarked copy where a report would show it. */
const SINKS = [
  (copy) => [update('a_y.b', { v: 'plain' }, { v: copy })],
  (copy) => [replace('a_y.b', { m: { k: copy } }, { m: { k: 'plain' } }, [['m']])],
  (copy) => [replace('a_y.b', { m: { [copy]: '1' } }, { m: { [copy]: '2' } }, [['m', copy]])],
  (copy) => [destroy('a_y.old', { id: 'x', name: copy }), create('a_y.new', { name: copy })],
  (copy) => [update('a_y.b', { tags: { team: 'a' } }, { tags: { team: copy } })],
  (copy) => [
    update('a_y.b', { rule: [{ name: copy, port: 1 }] }, { rule: [{ name: copy, port: 2 }] }),
  ],
  (copy) => [destroy('aws_s3_bucket.b', { id: copy, bucket: copy })],
  (copy) => [change('data.a_y.b', ['read'], null, { v: copy }, {}, { mode: 'data' })],
  (copy) => [change('a_y.b', ['no-op'], {}, {}, { importing: { id: copy } })],
]

test('no planted secret appears in any output', async () => {
  const secrets = fc.tuple(hostileText, hostileText).map(([a, b]) => `start${a}CANARY${b}end`)
  await fc.assert(
    fc.property(
      secrets,
      fc.constantFrom(...SOURCES),
      fc.constantFrom(...ENCODINGS),
      fc.constantFrom(...PACKINGS),
      fc.constantFrom(...SINKS),
      async (secret, source, encode, pack, sink) => {
        const [changes, ...rest] = source(secret)
        const copy = pack(encode(secret))
        const output = await everyOutput([...changes, ...sink(copy)], ...rest)
        expect(output).not.toContain('CANARY')
        // Nor may it be printed as it was packed.
        expect(output).not.toContain(copy)
      },
    ),
    { numRuns: 300 },
  )
})

test('the same copies do appear when nothing makes them secret', async () => {
  for (const sink of SINKS)
    for (const encode of ENCODINGS)
      expect(await everyOutput(sink(encode('start CANARY end')))).toContain('CANARY')
})

test('and so does the inside of what is packed', async () => {
  for (const pack of PACKINGS) {
    expect(await everyOutput(SINKS[0](pack('start CANARY end')))).toContain('CANARY')
  }
})

test('base64 at any offset, and digests, are hidden', async () => {
  const secret = 'correct-horse-battery'
  const copies = [
    ...['', 'a', 'ab'].map((lead) => btoa(`${lead}${secret} and more`)),
    ...['md5', 'sha256'].map((hash) => createHash(hash).update(secret).digest('hex')),
  ]
  const output = await everyOutput([create('a_y.b', { copies })], {}, { SERVICE_TOKEN: secret })
  for (const copy of copies) expect(output).not.toContain(copy.slice(6, 20))
})

test('a diff still tells that a hidden value changed, and names that only sound secret stay', async () => {
  const output = await everyOutput([
    update(
      'a_y.b',
      { password: 'one-one', secret_id: 'prod/db' },
      { password: 'two-two', secret_id: 'prod/db2' },
    ),
  ])
  expect(output).toContain(
    '~   password  = (sensitive value) -> (sensitive value)\n~   secret_id = "prod/db" -> "prod/db2"',
  )
})

test('a declared secret in an instance key is hidden, and no block spells it', async () => {
  const changes = [
    destroy('a_y.b["key-CANARY-1"]', { id: 'x', name: 'x' }, {}, 'delete_because_each_key'),
    create('a_y.b["plain"]', { name: 'x' }),
  ]
  const output = await everyOutput(changes, {}, { SERVICE_TOKEN: 'key-CANARY-1' })
  expect(output).not.toMatch(/CANARY|moved \{/)
  expect(output).toContain('FAIL')
})

test.each([(text) => text, (text) => `psql -x ${text} -c "${text}"`])(
  'the old value of a rotated secret is hidden too',
  async (use) => {
    const rotation = [
      update('a_y.b', { m: { k: use('old-CANARY') } }, { m: { k: use('new-value-1') } }),
    ]
    expect(
      await everyOutput(rotation, { variables: { db_password: { value: 'new-value-1' } } }),
    ).not.toContain('CANARY')
    expect(await everyOutput(rotation, {}, { TF_VAR_db_password: 'new-value-1' })).not.toContain(
      'CANARY',
    )
    expect(
      await everyOutput(rotation, { variables: { region: { value: 'new-value-1' } } }),
    ).toContain('CANARY')
  },
)
