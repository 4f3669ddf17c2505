import * as fc from 'fast-check'
import { marked } from 'marked'
import { inert } from '../../src/common/escapes'
import { quote } from '../../src/plan/address'
import { COMMENT_BYTES, toMarkdown } from '../../src/report/markdown'
import { toText } from '../../src/report/text'
import { emptyFacts } from '../../src/facts/types/stack'
import { hostileText } from '../support/arbitraries'
import { create, destroy, factsOf, judged, planOf, replace } from '../support/plans'

const links = {
  rules: 'https://docs.test/rules',
  source: { url: 'https://code.test', head: 'abc', base: 'def' },
}
const render = (report, mostBytes = COMMENT_BYTES) =>
  toMarkdown(report, { mostBytes, links, offersApproval: true })

async function reportWith(text, copies = 1) {
  const changes = Array.from({ length: copies }, (_, at) => [
    destroy(`a_x.old[${quote(text + at)}]`, { id: `n${text}${at}`, name: `n${text}${at}` }),
    create(`a_x.new[${quote(`${text}${at}new`)}]`, { name: `n${text}${at}` }),
    replace(
      `a_y.b${at}[${quote(text)}]`,
      { m: { [`k${text}`]: `1${text}` } },
      { m: { [`k${text}`]: `2\n${text}\n` } },
      [['m']],
    ),
  ]).flat()
  const diagnostics = [{ summary: text, detail: text, place: { file: `f${text}.tf`, line: 1 } }]
  const failed = {
    ...emptyFacts({ name: `t${text}`, directory: '.' }),
    error: { message: 'It failed.', diagnostics },
  }
  return judged([await factsOf(planOf(changes), { name: `s${text}` }), failed], {
    approvals: [{ word: `w${text}`, by: `u${text}`, isAuthor: false }],
  })
}

/** The page's tags, and its text outside code. */
function skeleton(markdown) {
  return marked
    .parse(markdown)
    .replace(/<code[^>]*>[^]*?<\/code>/g, '<code/>')
    .replace(/<a href="https:\/\/code\.test\/blob\/abc\/[^"]*"><code\/><\/a>/g, '<code/>')
}

test('any text in a key, a value, a name or a diagnostic stays text', async () => {
  const plain = skeleton(render(await reportWith('x')))
  await fc.assert(
    fc.property(hostileText, async (text) => {
      const report = await reportWith(text)
      expect(skeleton(render(report))).toBe(plain)
      // eslint-disable-next-line no-control-regex
      expect(inert(toText(report, { color: false }))).not.toMatch(/^\s*::|##\[|[\r\u001b]/m)
    }),
    { numRuns: 300 },
  )
})

test('no comment exceeds its limit or leaves anything open', async () => {
  await fc.assert(
    fc.property(
      hostileText,
      fc.integer({ min: 1, max: 300 }),
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 1000, max: COMMENT_BYTES }),
      async (text, copies, length, limit) => {
        const markdown = render(await reportWith(text.repeat(length), copies), limit)
        const html = marked.parse(markdown)
        expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(limit)
        expect(html).toMatch(/^<h2>❌[^]*<p><sub>planward<\/sub><\/p>\n$/)
        expect(html.split('<details>').length).toBe(html.split('</details>').length)
      },
    ),
    { numRuns: 40 },
  )
})

test('when space runs out the diff goes before the fix', async () => {
  const report = await reportWith('x', 20)
  const short = render(report, 6500)
  expect(render(report)).toContain('Full diff')
  expect([short.includes('Full diff'), short.match(/^moved \{/gm).length]).toEqual([false, 20])
})

test('many stacks: the worst first, the unchanged in one line, one finding told once', async () => {
  const stack = (name, changes) => factsOf(planOf(changes), { name })
  const gone = [destroy('aws_s3_bucket.a', { id: 'a' })]
  const markdown = render(
    judged([
      await stack('quiet-1', []),
      await stack('adds', [create('a_x.b', {})]),
      await stack('eu', gone),
      await stack('us', gone),
      await stack('quiet-2', []),
    ]),
  )
  expect(markdown.match(/(?<=^\| `)\w+/gm)).toEqual(['eu', 'us', 'adds'])
  expect(markdown).toContain('No changes in `quiet-1` and `quiet-2`.')
  expect(markdown.match(/^### .*/gm)).toEqual([expect.stringContaining('`eu` and `us`')])
  expect(markdown).toMatch(/\/planward allow \w{32} \w{32}`/)
})
