import * as fc from 'fast-check'
import { marked } from 'marked'
import { inert } from '../../src/common/escapes'
import { code } from '../../src/common/prose'
import { emptyFacts } from '../../src/facts/types/stack'
import { quote } from '../../src/plan/address'
import { toJson } from '../../src/report/json'
import {
  COMMENT_BYTES,
  diffOfComment,
  toMarkdown,
  withoutDiffLines,
} from '../../src/report/markdown'
import { toText } from '../../src/report/text'
import { hostileText } from '../support/arbitraries'
import { change, create, destroy, factsOf, judged, planOf, replace, update } from '../support/plans'

const links = {
  rules: 'https://docs.test/rules',
  source: { url: 'https://code.test', head: 'abc', base: 'def' },
}
const render = (report, options = {}) =>
  toMarkdown(report, { mostBytes: COMMENT_BYTES, links, offersApproval: true, ...options })

/** Every kind of change, with `text` in each key, name and value. */
function changesWith(text, at = 0) {
  const key = `${at}[${quote(text)}]`
  const values = (digit) => ({
    name: `n ${text}.`,
    tags: { [`k ${text}.`]: `${digit} ${text}.` },
    rule: [{ name: `r ${text}.`, [`p ${text}.`]: `${digit} ${text}.` }, { name: 'other' }],
    list: [`i ${text}.`, `${digit} ${text}.`],
  })
  return [
    destroy(`a_x.old${key}`, { id: `n${text}${at}`, name: `n${text}${at}` }),
    create(`a_x.new${key}`, { name: `n${text}${at}` }),
    replace(
      `a_y.b${key}`,
      { m: { [`k${text}`]: `1${text}` } },
      { m: { [`k${text}`]: `2\n${text}\n` } },
      [['m']],
    ),
    destroy(`aws_s3_bucket.gone${key}`, { bucket: `b ${text}.` }),
    update(`a_z.edited${key}`, values(1), values(2)),
    change(`data.a_z.read${key}`, ['read'], null, { query: `q ${text}.` }, {}, { mode: 'data' }),
  ]
}

async function reportWith(text, copies = 1) {
  const changes = Array.from({ length: copies }, (_, at) => changesWith(text, at)).flat()
  const diagnostics = [{ summary: text, detail: text, place: { file: `f${text}.tf`, line: 1 } }]
  const failed = {
    ...emptyFacts({ name: `t${text}`, directory: '.' }),
    error: { message: 'It failed.', diagnostics, configuration: text },
  }
  const facts = await factsOf(planOf(changes), { name: `s${text}` })
  const follows = [{ stack: failed.name, outputs: [text] }]
  const report = judged([{ ...facts, warnings: diagnostics, follows }, failed], {
    approvals: [{ word: `w${text}`, by: `u${text}`, isAuthor: false }],
  })
  const ways = { ifSame: code(`k${text}`), ifDifferent: code(`d${text}`) }
  const fix = { file: `m${text}.tf`, append: `moved {\n  from = a_x.b[${quote(text)}]\n}\n` }
  report.stacks[0].findings.findLast(({ blocks }) => blocks).question = { ...ways, fix }
  const by = [{ by: `u${text}`, reason: `r${text}`, isAuthor: true }]
  report.stacks[1].skip = { id: '0a1b', approvers: code(`a${text}`), by }
  return report
}

/** The page's tags, and its text outside code. */
function skeleton(markdown) {
  return marked
    .parse(markdown)
    .replace(/<code[^>]*>[^]*?<\/code>/g, '<code/>')
    .replace(/<a href="https:\/\/code\.test\/blob\/abc\/[^"]*"><code\/><\/a>/g, '<code/>')
}

test('any text in a key, a value, a name, a reason or a diagnostic stays text', async () => {
  const plain = skeleton(render(await reportWith('x')))
  expect(plain).toContain('If it is the same object')
  await fc.assert(
    fc.property(hostileText, async (text) => {
      // With a line break the value is a text, of which other words are said.
      const flat = text.replaceAll('\n', '\r')
      expect(skeleton(render(await reportWith(flat)))).toBe(plain)
      const report = await reportWith(text)
      expect(skeleton(render(report))).not.toMatch(/<img|<h1|@team|example\.com|::/)
      // eslint-disable-next-line no-control-regex
      expect(inert(toText(report, { color: false }))).not.toMatch(/^\s*::|##\[|[\r\u001b]/m)
    }),
    { numRuns: 60, seed: 1 },
  )
})

test.each([true, false])('no secret appears in any output (values: %s)', async (showValues) => {
  const secret = 'Zq81-canary-7731'
  const variables = { token: { value: secret } }
  const configuration = { root_module: { variables: { token: { sensitive: true } } } }
  const output_changes = { url: { actions: ['update'], before: 'a', after: `a ${secret}` } }
  const imported = change('a_x.i', ['no-op'], {}, {}, { importing: { id: secret } })
  const plan = planOf([...changesWith(secret), imported], {
    variables,
    configuration,
    output_changes,
  })
  const stacks = [
    await factsOf(plan, { showValues }),
    await factsOf(plan, { showValues, name: 'b' }),
  ]
  const report = judged(stacks)
  const all = [
    JSON.stringify(stacks),
    render(report),
    toText(report, { color: false }),
    toJson(report),
  ]
  expect(all.filter((output) => output.includes('canary'))).toEqual([])
  expect(render(report)).toContain('a_z.edited')
})

test('without values, no value appears', async () => {
  const values = (digit) => ({
    name: 'VALUE',
    size: 77_000 + digit,
    list: [`VALUE${digit}`],
    rule: [{ name: 'VALUE', port: `VALUE${digit}` }],
  })
  const changes = [
    update('a_x.b', values(1), values(2)),
    create('a_y.c', values(1)),
    destroy('a_z.d', values(1)),
  ]
  const facts = await factsOf(planOf(changes), { showValues: false })
  expect(JSON.stringify(facts)).not.toMatch(/VALUE|7700/)
  expect(render(judged(facts))).toContain('`size` changes<br>`list` changes<br>`rule.port` changes')
})

test('no comment exceeds its limit or leaves anything open', async () => {
  await fc.assert(
    fc.property(
      hostileText,
      fc.integer({ min: 1, max: 100 }),
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 1000, max: COMMENT_BYTES }),
      async (text, copies, length, mostBytes) => {
        const markdown = render(await reportWith(text.repeat(length), copies), { mostBytes })
        const html = marked.parse(markdown)
        expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(mostBytes)
        expect(html).toMatch(/^<h2>❌[^]*<p><sub>planward<\/sub><\/p>\n$/)
        expect(html.split('<details>').length).toBe(html.split('</details>').length)
      },
    ),
    { numRuns: 15, seed: 1 },
  )
})

test('when space runs out the diff goes before the fix, and the comment says where the rest is', async () => {
  const renames = Array.from({ length: 20 }, (_, at) => changesWith('x', at).slice(0, 2)).flat()
  const report = judged(await factsOf(planOf(renames)))
  const short = render(report, { mostBytes: 3000, links: { ...links, run: 'https://run.test' } })
  expect(render(report)).toContain('Full diff')
  expect([short.includes('Full diff'), short.match(/^moved \{/gm).length]).toEqual([false, 20])
  expect(short).toContain('the log has everything](https://run.test)')
})

test('a diff that is too long for the comment is cut there, and whole in the terminal', async () => {
  const items = Array.from({ length: 20_000 }, (_, at) => `item-${at}`)
  const report = judged(await factsOf(planOf([update('a_x.b', { list: ['a'] }, { list: items })])))
  expect(render(report)).toMatch(
    /Part of the diff: 0 of 1 change in full[^]*"item-0"[^]*more lines/,
  )
  expect(toText(report, { color: false })).toContain('"item-19999"')
})

test('a comment is made again from facts without lines and the diff that it had', async () => {
  const facts = await factsOf(planOf(changesWith('\n<!-- diff -->\n<!-- end of diff -->\n')))
  const comment = render(judged(facts))
  const keptDiff = diffOfComment(comment.replaceAll('\n', '\r\n'))
  expect(render(judged(withoutDiffLines(facts)), { keptDiff })).toBe(comment)
})
