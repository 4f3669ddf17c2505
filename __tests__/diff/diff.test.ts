import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { editWords } from '../../src/report/edit-words'
import { change, factsOf, planOf, replace, update } from '../support/plans'

async function described(entry, options = {}, rest = {}) {
  const [{ edits, lines }] = (await factsOf(planOf([entry], rest), options)).diffs
  return { edits, words: edits.map((edit) => String(editWords(edit))), lines: lines.slice(1) }
}
const edited = (before, after, options = {}) => described(update('a_x.b', before, after), options)
const times = (amount, make) => Array.from({ length: amount }, (_, at) => make(at))
const squeezed = (lines) => lines.map((line) => line.replace(/\s+/g, ' ').trim())

describe('lists and sets', () => {
  const rule = (name, source, description = '') => ({
    name,
    source,
    description,
    access: 'Allow',
    protocol: 'Tcp',
    direction: 'In',
  })

  test.each([true, false])(
    'items are matched by name, and "" equals null (values: %s)',
    async (showValues) => {
      const { edits } = await edited(
        { rule: [rule('sql', 'a'), rule('ssh', 'b'), rule('web', 'c')] },
        { rule: [rule('ssh', '*'), rule('web', 'c', null), rule('sql', 'a', null)] },
        { showValues },
      )
      expect(edits.map(({ path }) => path)).toEqual([showValues ? '["ssh"].source' : '[0].source'])
    },
  )

  test('two items with different names are two things, however alike', async () => {
    const { words } = await edited(
      { rule: [rule('a', '1'), rule('ssh', '2')] },
      { rule: [rule('a', '1'), rule('web', '3')] },
    )
    expect(words).toEqual([
      expect.stringContaining('`rule["ssh"]` is removed'),
      expect.stringContaining('`rule["web"]` is added'),
    ])
  })

  test('items without a name are matched by likeness', async () => {
    const port = (from, range) => ({ from, to: from, protocol: 'tcp', ranges: [range] })
    const { words } = await edited(
      { ingress: [port(22, 'a'), port(80, 'b')] },
      { ingress: [port(80, 'x'), port(22, 'y')] },
    )
    expect(words).toEqual(['`ingress[0].ranges`: `b` → `x`', '`ingress[1].ranges`: `a` → `y`'])
  })

  test('a long list shows exactly what comes and goes', async () => {
    const before = times(5000, (at) => `a${at}`)
    const after = before.map((item, at) => (at % 10 === 9 ? `b${at}` : item))
    const { lines, words } = await edited({ list: before }, { list: after })
    const signed = (sign) => lines.filter((line) => line.startsWith(sign)).length
    expect([signed('+'), signed('-')]).toEqual([500, 500])
    expect(words).toEqual(['`list` gains `b9`, `b19` and 498 more; loses `a9`, `a19` and 498 more'])
  })

  test('a new order is never taken for no change', async () => {
    const long = times(20, String)
    expect((await edited({ args: ['-a', '-b'] }, { args: ['-b', '-a'] })).words).toEqual([
      '`args`: `[-a, -b]` → `[-b, -a]`',
    ])
    expect((await edited({ args: long }, { args: long.toReversed() })).words).toEqual([
      '`args` changes its order',
    ])
  })

  test('what a list loses and gains turns its old items into its new ones', async () => {
    const lists = fc.array(
      fc.integer({ min: 0, max: 30 }).map((n) => `i${n}`),
      { minLength: 9, maxLength: 25 },
    )
    await fc.assert(
      fc.property(lists, lists, async (before, after) => {
        const { edits } = await edited({ list: before }, { list: after })
        const { removed = [], added = [] } = edits.find(({ kind }) => kind === 'items') ?? {}
        expect([...before, ...added].sort()).toEqual([...after, ...removed].sort())
        expect(added.filter((item) => removed.includes(item))).toEqual([])
      }),
      { numRuns: 60, seed: 1 },
    )
  })
})

describe('texts and documents', () => {
  const script = (last) => `#!/bin/sh\n${times(20, (at) => `step ${at}`).join('\n')}\n${last}\n`

  test('a text keeps three lines of context', async () => {
    const { lines } = await edited({ script: script('echo a') }, { script: script('echo b') })
    expect(squeezed(lines)).toEqual([
      '~ script = <<-EOT',
      '# (18 unchanged lines)',
      'step 17',
      'step 18',
      'step 19',
      '- echo a',
      '+ echo b',
      'EOT',
    ])
  })

  test.each([
    ['base64', (text) => Buffer.from(text).toString('base64')],
    ['base64 of gzip', (text) => gzipSync(text).toString('base64')],
  ])('user_data in %s is decoded', async (_, encode) => {
    const { words } = await edited(
      { user_data: encode(script('echo a')) },
      { user_data: encode(script('echo b')) },
    )
    expect(words).toEqual(['`user_data`: `echo a` → `echo b`'])
  })

  test('YAML is compared by structure, and by its lines where only a comment changes', async () => {
    const values = (text) => ({ values: [text] })
    const old = values('web:\n  replicas: 2\n  image: app\ndb:\n  size: 1\n')
    expect(
      (await edited(old, values('db: { size: 1 }\nweb:\n  image: app\n  replicas: 3\n'))).words,
    ).toEqual(['`values.web.replicas`: `2` → `3`'])
    expect((await edited(old, values(`# note\n${old.values[0]}`))).words).toEqual([
      '`values` gains `# note`',
    ])
  })

  test('a policy that turns its one action into a list gains the other', async () => {
    const policy = (Action) => ({ policy: JSON.stringify({ Statement: [{ Sid: 'A', Action }] }) })
    expect((await edited(policy('s3:Get'), policy(['s3:Get', 's3:Put']))).words).toEqual([
      '`policy.Statement["A"].Action` gains `s3:Put`',
    ])
  })

  test('an empty value counts inside a document, and as a tag', async () => {
    const { words } = await edited(
      { manifest: '{"selector":null}', tags: { a: '1' } },
      { manifest: '{"selector":{}}', tags: { a: '1', b: '' } },
    )
    expect(words).toEqual(['`manifest.selector`: `null` → `{}`', 'tag `b` is added: `""`'])
  })

  test('a long value is cut where it differs', async () => {
    const { words } = await edited({ v: `${'x'.repeat(500)}1` }, { v: `${'x'.repeat(500)}2` })
    expect(words).toEqual([`\`v\`: \`…${'x'.repeat(15)}1\` → \`…${'x'.repeat(15)}2\``])
  })
})

test('blocks, documents and texts are each opened where they differ', async () => {
  const values = (port, action, line) => ({
    size: 1,
    rule: [{ port, open: true }],
    policy: JSON.stringify({ Action: ['a', action], Effect: 'Allow' }),
    script: `one\n${line}\n`,
  })
  const [before, after] = [values(80, 'b', 'two'), values(443, 'c', 'three')]
  expect((await described(replace('a_x.b', before, after, [['rule', 0, 'port']]))).lines).toEqual([
    '~   policy = jsonencode(',
    '~     {',
    '~       Action = [',
    '          "a"',
    '-         "b"',
    '+         "c"',
    '        ]',
    '        # (1 unchanged attribute)',
    '      }',
    '    )',
    '~   rule   = [',
    '~     {',
    '~       port = 80 -> 443 # forces replacement',
    '        # (1 unchanged attribute)',
    '      }',
    '    ]',
    '~   script = <<-EOT',
    '      one',
    '-     two',
    '+     three',
    '    EOT',
    '    # (1 unchanged attribute)',
  ])
})

test('where values are not shown, a destroyed object has only the names of its attributes', async () => {
  const entry = change('a_x.b', ['delete'], { size: 7, name: 'x' }, null)
  const { lines } = await described(entry, { showValues: false })
  expect(squeezed(lines)).toEqual(['- name = (hidden)', '- size = (hidden)'])
})

describe('what is only counted', () => {
  test.each([
    ['only empty values differ', null, []],
    ['only formatting differs', '{"a":1,"b":2}', '{ "b": 2, "a": 1 }'],
  ])('an update in which %s has no edit', async (reason, before, after) => {
    const { edits, lines } = await edited({ v: before }, { v: after })
    expect(edits).toEqual([])
    expect(squeezed(lines)).toEqual([`# (1 attribute hidden: ${reason})`])
  })

  test('a replacement shows what forces it and what the author wrote', async () => {
    const expressions = { subnet: { references: ['a_y.net.id'] } }
    const { lines } = await described(
      replace(
        'a_x.b',
        { ami: 'a', size: 1, subnet: 's', arn: 'x', ip: 'y' },
        { ami: 'b', size: 2 },
        [['ami']],
        {
          after_unknown: { subnet: true, arn: true, ip: true },
        },
      ),
      {},
      { configuration: { root_module: { resources: [{ type: 'a_x', name: 'b', expressions }] } } },
    )
    expect(squeezed(lines)).toEqual([
      '~ ami = "a" -> "b" # forces replacement',
      '~ size = 1 -> 2',
      '~ subnet = "s" -> (known after apply)',
      '# (2 attributes hidden: set by the provider during apply)',
    ])
  })

  test('whatever forces a replacement is shown, even if it is empty or the policy hides it', async () => {
    const entry = replace(
      'a_x.b',
      { zone: '', etag: '1', rev: '1' },
      { zone: null, etag: '2', rev: '2' },
      [['zone'], ['etag']],
    )
    expect(squeezed((await described(entry, { hide: ['etag', 'rev'] })).lines)).toEqual([
      '~ etag = "1" -> "2" # forces replacement',
      '~ zone = "" -> null # forces replacement',
      '# (1 attribute hidden: named under `policy.hide`)',
    ])
  })

  test('a tag is told once, although `tags_all` repeats it', async () => {
    const tagged = (team) => ({ tags: { team }, tags_all: { team, stage: 'prod' } })
    expect((await edited(tagged('a'), tagged('b'))).words).toEqual(['tag `team`: `a` → `b`'])
  })

  test('a secret that changes is said to change', async () => {
    const entry = change(
      'a_x.b',
      ['update'],
      { v: 'old-value' },
      { v: 'new-value' },
      { after_sensitive: { v: true } },
    )
    expect((await described(entry)).words).toEqual(['`v` changes (sensitive value)'])
  })
})
