// What is told, where, and how often.
import { text } from '../../src/common/prose'
import { analyse } from '../../src/facts/analysis'
import { describeDiffs } from '../../src/facts/diffs'
import { openStack } from '../../src/facts/planned-stack'
import { emptyFacts } from '../../src/facts/types/stack'
import { withoutRepository } from '../../src/git/revisions'
import { readPlan } from '../../src/plan/read'
import { headline } from '../../src/report/headline'
import { toJson } from '../../src/report/json'
import { COMMENT_BYTES, toMarkdown } from '../../src/report/markdown'
import { toFixText, toText } from '../../src/report/text'
import { Secrets } from '../../src/secrets/secrets'
import { plainStack } from '../../src/stacks/stack'
import { folder } from '../support/folders'
import { create, destroy, factsOf, judged, planOf, update } from '../support/plans'
import { decommission, question } from './pull-requests'

const comment = (report) =>
  toMarkdown(report, { mostBytes: COMMENT_BYTES, links: { rules: '' }, offersApproval: true })
const firstScreen = (report) => comment(report).split('<!-- diff -->')[0]
const stack = (name, changes, rest = {}) => factsOf(planOf(changes, rest), { name })
const sized = (address, before, after) => update(address, { size: before }, { size: after })
const bucket = (name) => destroy(`aws_s3_bucket.${name}`, { id: name, bucket: name })
const RENAME = [destroy('a_x.old', { id: 'n', name: 'n' }), create('a_x.new', { name: 'n' })]
const idsOf = (report, rule) =>
  report.stacks.flatMap(({ findings }) =>
    findings.filter((one) => one.rule === rule).map(({ id }) => id),
  )

describe('several stacks', () => {
  const inEach = async (changesOf) =>
    judged(
      await Promise.all(
        ['dev', 'qa', 'prod'].map((name) => stack(`envs/${name}/app`, changesOf(name))),
      ),
    )

  test('the same change is one row', async () => {
    const markdown = firstScreen(await inEach(() => [sized('a_x.b', 1, 2)]))
    expect(markdown).toContain('## ✅ 1 change, the same in `dev`, `qa` and `prod`')
    expect(markdown.match(/a_x\.b/g)).toHaveLength(1)
  })

  test('an edit that differs is called out', async () => {
    const markdown = firstScreen(
      await inEach((name) => [sized('a_x.b', 1, name === 'prod' ? 6 : 2)]),
    )
    expect(markdown).toContain('of which 1 differs')
    expect(markdown).toContain(
      '`size` **differs**: in `dev` and `qa`: `1` → `2`; in `prod`: `1` → `6`',
    )
  })

  test("a new object differs in its size, and not in its environment's name", async () => {
    const markdown = firstScreen(
      await inEach((name) => [
        create('a_x.b', { name: `${name}-db`, mode: 'device', size: name === 'prod' ? 'L' : 'S' }),
      ]),
    )
    expect(markdown).toContain(
      '`{dev,qa,prod}-db`</sub> | created<br>`size` **differs**: `S` in `dev` and `qa`; `L` in `prod` |',
    )
  })

  test('a difference in any new instance is called out', async () => {
    const markdown = firstScreen(
      await inEach((name) => [
        create('a_x.b[0]', { size: 1 }),
        create('a_x.b[1]', { size: name === 'prod' ? 9 : 1 }),
      ]),
    )
    expect(markdown).toContain('`size` **differs**: `1` in `dev` and `qa`; `9` in `prod`')
  })

  test('values that cannot be seen are not said to be the same', async () => {
    const secret = (name) =>
      update('a_x.b', { v: 'old' }, { v: name }, { after_sensitive: { v: true } })
    expect(firstScreen(await inEach((name) => [secret(`${name}-Zq81`)]))).toContain(
      '`prod`, whose values are hidden and may differ',
    )
  })

  test('a sweep that misses an object in one stack is not the same everywhere', async () => {
    const sweep = (amount) => Array.from({ length: amount }, (_, at) => sized(`a_x.b${at}`, 1, 2))
    const markdown = firstScreen(await inEach((name) => sweep(name === 'prod' ? 4 : 5)))
    expect(markdown).toContain('of which 1 differs')
    expect(markdown).toContain('5 in `dev` and `qa`; 4 in `prod`')
  })

  test('the worst comes first, the unchanged in one line, and one finding once', async () => {
    const names = {
      a: [],
      adds: [create('a_x.b', {})],
      eu: [bucket('x')],
      us: [bucket('x')],
      b: [],
    }
    const report = judged(
      await Promise.all(Object.entries(names).map(([name, own]) => stack(name, own))),
    )
    const markdown = firstScreen(report)
    expect(markdown.split('| stack |')[1].match(/(?<=^\| `)\w+/gm)).toEqual(['eu', 'us', 'adds'])
    expect(markdown).toContain('No changes in `a` and `b`.')
    expect(markdown.match(/^### ❌.*/gm)).toEqual([expect.stringContaining('`eu` and `us`')])
  })

  test('stacks that read each other are given in order', async () => {
    const reading = async (name, ...others) => ({
      ...(await stack(name, [sized('a_x.b', 1, 2)])),
      follows: others.map((other) => ({ stack: other, outputs: ['id'] })),
    })
    const report = judged([
      await reading('web', 'app', 'core'),
      await reading('app', 'core'),
      await reading('core'),
    ])
    expect(firstScreen(report)).toContain(
      '**Apply in this order:** `core`, then `app`, then `web`.',
    )
  })
})

test("changes that the base plans too are set apart, and the engine's warnings are shown", async () => {
  const plan = readPlan(planOf([sized('a_x.mine', 1, 2), sized('a_x.older', 1, 3)]))
  const base = readPlan(planOf([sized('a_x.mine', 1, 5), sized('a_x.older', 1, 3)]))
  const secrets = new Secrets()
  secrets.declare('Zq81-canary')
  const settings = {
    warnings: [{ summary: 'Value for undeclared variable', detail: 'Zq81-canary' }],
  }
  const revisions = withoutRepository(folder())
  const planned = await openStack(
    plainStack('.'),
    { plan, live: { settings } },
    revisions,
    secrets,
    true,
  )
  const diffs = describeDiffs(
    { ...analyse(planned), basePlan: { plan: base } },
    { budget: Infinity, hide: [] },
  )
  const report = judged({ ...emptyFacts(plainStack('.')), ...diffs })
  expect(firstScreen(report)).toMatch(
    /a_x\.mine[^]*1 change is not from this pull request[^]*a_x\.older/,
  )
  for (const output of [comment(report), toText(report, { color: false }), toJson(report)]) {
    expect(output).toContain('Value for undeclared variable')
    expect(output).not.toContain('canary')
  }
})

describe('approving', () => {
  test('the first line covers all that has no fix, and the fold has a line for each finding', async () => {
    const report = judged(await stack('root', [...RENAME, bucket('a'), bucket('b')]))
    const [first, ...single] = comment(report).match(/(?<=^\/planward allow ).*/gm)
    expect(first.split(' ')).toEqual(idsOf(report, 'unexpected-destroy'))
    expect(single).toEqual([
      ...idsOf(report, 'missing-moved'),
      ...idsOf(report, 'unexpected-destroy'),
    ])
  })

  test('a question beside a destroy comes after the line that approves both', async () => {
    const asked = await question()
    const report = judged([...asked.stacks, await stack('other', [bucket('a')])])
    const [first, second] = comment(report).match(/(?<=^\/planward allow ).*/gm)
    const [destroyed, renamed] = ['unexpected-destroy', 'missing-moved'].flatMap((rule) =>
      idsOf(report, rule),
    )
    expect([first.split(' ').sort(), second]).toEqual([[destroyed, renamed].sort(), renamed])
    expect(comment(report)).toContain('also answers the question below')
  })

  test('a deleted file is one section, and its findings keep their ids', async () => {
    const report = await decommission()
    const ids = idsOf(report, 'unexpected-destroy')
    expect(ids).toHaveLength(3)
    expect(firstScreen(report).match(/^\| destroyed/gm)).toHaveLength(1)
    expect(comment(report)).toContain(`/planward allow ${ids.join(' ')}\n`)
  })

  test('a broken stack offers a skip, which then stays in the verdict', () => {
    const broken = {
      ...emptyFacts(plainStack('dev')),
      error: { message: 'It failed.', diagnostics: [] },
    }
    const report = judged([broken, emptyFacts(plainStack('prod'))])
    const skip = { id: '0a1b', approvers: text`a maintainer`, by: [] }
    report.stacks[0].skip = skip
    expect(comment(report)).toContain(`\n/planward skip ${skip.id}\n`)
    skip.by = [{ by: 'maintainer', reason: 'hotfix', isAuthor: true }]
    const skipped = comment({ ...report, verdict: 'pass' })
    expect(skipped).toMatch(/^## ⚠️ No changes · 1 stack skipped/)
    expect(skipped).toContain('Skipped by `maintainer` (the author): `hotfix`.')
    expect(skipped).not.toContain('/planward skip')
  })
})

test('on a schedule, the heading tells drift from what is merged but not applied', async () => {
  const changes = [sized('a_x.drifted', 9, 1), sized('a_x.merged', 1, 2), create('a_x.new', {})]
  const facts = await stack('root', changes, { resource_drift: [sized('a_x.drifted', 1, 9)] })
  expect(headline({ ...judged(facts), isScheduled: true })).toBe(
    '1 resource has drifted, and 2 changes are merged but not applied',
  )
})

describe('the terminal', () => {
  test('ends with the verdict and what to do', async () => {
    const output = toText(judged(await stack('root', [...RENAME, bucket('a')])), { color: false })
    expect(output).toMatch(/^Plan for root/)
    expect(output.trimEnd().split('\n').slice(-3)).toEqual([
      expect.stringMatching(/^FAIL: /),
      expect.stringMatching(/^Run `planward fix`/),
      expect.stringMatching(/^1 finding has no fix/),
    ])
  })

  test('`--explain` stands above the verdict, and in the JSON', async () => {
    const candidates = [{ address: 'a_x.new', for: ['same `name`'], against: ['other `zone`'] }]
    const explanations = [{ address: 'a_x.old', outcome: 'It moves.', candidates }]
    const report = judged({ ...(await stack('root', RENAME)), explanations })
    expect(toText(report, { color: false })).toMatch(
      /for: same `name`\n {2}- against: other `zone`[^]*FAIL/,
    )
    expect(JSON.parse(toJson(report)).stacks[0].explanations).toEqual(explanations)
  })

  test('`fix` ends with what it wrote, after what is left', async () => {
    const report = judged(await stack('root', [...RENAME, bucket('a')]))
    const output = toFixText(report, { written: ['moved.tf'] }, false)
    expect(output).toMatch(
      /aws_s3_bucket\.a[^]*from = a_x\.old[^]*Wrote `moved.tf`\. 1 finding still blocks\..*\n$/,
    )
    expect(output).not.toMatch(/FAIL|planward fix/)
  })

  test('a stack in which only outputs change says so, and shows them', async () => {
    const output_changes = { url: { actions: ['update'], before: 'a', after: 'b' } }
    const stacks = [
      await stack('one', [], { output_changes }),
      await stack('two', [sized('a_x.b', 1, 2)]),
    ]
    expect(toText(judged(stacks), { color: false })).toMatch(
      /`output\.url` +`value`: `a` → `b`[^]*`one` +only outputs change/,
    )
  })
})

test('a result that is computed anew is no difference, and hidden values are never called the same', async () => {
  const edited = (name, size, options) => {
    const change = update(
      'a_x.b',
      { size: 1, result: name },
      { size },
      { after_unknown: { result: true } },
    )
    return factsOf(planOf([change]), { name, ...options })
  }
  const heading = async (...stacks) => comment(judged(await Promise.all(stacks))).split('\n')[0]
  const hidden = { showValues: false }
  expect(await heading(edited('dev', 2), edited('prod', 2))).toMatch(/the same in/)
  expect(await heading(edited('dev', 2), edited('prod', 0))).toMatch(/1 differs/)
  expect(await heading(edited('dev', 2, hidden), edited('prod', 0, hidden))).toMatch(
    /hidden and may differ/,
  )
})
