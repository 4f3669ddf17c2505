import path from 'node:path'
import { PassThrough } from 'node:stream'
import { askQuestions } from '../../src/terminal/ask'
import { repository } from '../support/folders'
import { create, destroy, factsOf, judged, planOf, update } from '../support/plans'
import { reviewed } from '../support/review'
import { staged } from '../support/scenarios'

/** Passwords that change their address, each with a user that stays. */
function renamed(...pairs) {
  const changes = pairs.flatMap(([from, to], at) => [
    destroy(`random_password.${from}`, { id: 'none', length: 20, result: `made-up-value-${at}` }),
    create(`random_password.${to}`, { length: 20 }, { after_unknown: { id: true, result: true } }),
    update(
      `a_login.u${at}`,
      { id: `u${at}`, password: `made-up-value-${at}` },
      { id: `u${at}` },
      { after_unknown: { password: true } },
    ),
  ])
  const resources = pairs.map(([, to], at) => ({
    type: 'a_login',
    name: `u${at}`,
    expressions: { password: { references: [`random_password.${to}.result`] } },
  }))
  resources.push(...pairs.map(([, name]) => ({ type: 'random_password', name })))
  return factsOf(planOf(changes, { configuration: { root_module: { resources } } }))
}

test.each([
  [[['backup', 'nightly']], 0],
  [
    [
      ['first', 'admin'],
      ['second', 'reader'],
    ],
    2,
  ],
  [
    [
      ['backup', 'backup_v2'],
      ['second', 'reader'],
    ],
    1,
  ],
  [
    [
      ['backup', 'backup_fresh'],
      ['api', 'api_fresh'],
    ],
    0,
  ],
])('of the renamed passwords %j, %i move and the rest are questions', async (pairs, moved) => {
  const { moves, questions } = await renamed(...pairs)
  expect([moves.length, questions.length]).toEqual([moved, pairs.length - moved])
  expect(questions.every(({ why }) => why.includes('rotated'))).toBe(true)
})

test('a question blocks, offers no fix, and shows both ways out', async () => {
  const [stack] = judged(await renamed(['backup', 'nightly'])).stacks
  const { rule, blocks, question } = stack.findings.find((finding) => finding.question)
  expect([rule, blocks, stack.fixes]).toEqual(['missing-moved', true, []])
  expect(question.fix.append).toContain('to   = random_password.nightly')
  expect(String(question.ifSame)).toContain('Keeps the present password')
  expect(String(question.ifDifferent)).toContain('Destroys the present password')
})

test('a key that leaves while another joins is no move, though both have one parent', async () => {
  const token = (key, id) => destroy(`a_pass.this["${key}"]`, { id, holder: 'gate-1' })
  const { moves } = await factsOf(
    planOf([token('ann', '1'), create('a_pass.this["bob"]', { holder: 'gate-1' })]),
  )
  expect(moves).toEqual([])
})

test('`--explain` gives every candidate, with what speaks for it and against it', async () => {
  const { cwd } = staged('true-moves-among-look-alike-parameters')
  const { moves } = await reviewed(cwd, [cwd, '--plan', path.join(cwd, 'plan.json')])
  const args = [cwd, '--plan', path.join(cwd, 'plan.json'), '--explain', moves[0].from]
  const [{ outcome, candidates }] = (await reviewed(cwd, args)).stacks[0].explanations
  expect(outcome).toContain(moves[0].to)
  expect(candidates[0]).toMatchObject({ address: moves[0].to, against: [] })
  expect(candidates[0].for.join()).toContain('same `name`')
  expect(candidates.slice(1).map(({ against }) => against[0])).toEqual(
    Array(2).fill('its `name` differs'),
  )
})

describe('in a terminal', () => {
  async function answer(typed, signal = new AbortController().signal) {
    const twins = ['a', 'b'].map((name, at) => destroy(`a_x.${name}`, { id: `${at}` }))
    const { questions } = await factsOf(
      planOf([...twins, create('a_x.c', {}), create('a_x.d', {})]),
    )
    const [input, output] = [new PassThrough(), new PassThrough()]
    input.end(typed)
    const answers = await askQuestions(questions, { input, output }, signal)
    return answers?.map(({ fix }) => fix.append.match(/a_x\.\w/g).join())
  }

  test.each([
    ['2\n1\n', ['a_x.a,a_x.d', 'a_x.b,a_x.c']],
    ['\n1\n', ['a_x.b,a_x.d']],
    ['yes\n7\n1\n', ['a_x.a,a_x.c']],
    ['', []],
  ])('typing %j writes %j, and no target twice', async (typed, blocks) => {
    expect(await answer(typed)).toEqual(blocks)
  })

  test('nothing is written after Ctrl-C', async () => {
    expect(await answer('1\n1\n', AbortSignal.abort())).toBeUndefined()
  })
})

test('a password moves with its module, which is renamed and called as before', async () => {
  const files = (name) => ({
    'main.tf': `module "${name}" {\n  source = "./m"\n}\n`,
    'm/main.tf': 'resource "random_password" "p" {}\n',
  })
  const plan = planOf([
    destroy('module.db.random_password.p', { length: 8 }),
    create('module.store.random_password.p', { length: 8 }),
  ])
  const { moves } = await factsOf(plan, { root: repository(files('db'), files('store')) })
  expect(moves).toHaveLength(1)
})
