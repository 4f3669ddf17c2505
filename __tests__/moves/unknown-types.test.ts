// The scenarios once more, under a provider that the table of types has never heard of. A move may be missed, but none may be wrong.
import { repository } from '../support/folders'
import { factsOf } from '../support/plans'
import { scenario, SCENARIOS } from '../support/scenarios'

const disguise = (text) => text.replaceAll('aws_', 'zzz_')
const disguised = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, bytes && disguise(bytes.toString())]),
  )
const spell = ({ from, to }) => disguise(`${from} -> ${to}`)

test('no move is wrong, and nearly all are found', async () => {
  const [wrong, missed, wanted] = [[], [], []]
  for (const { before, head, plan, truth, directory } of SCENARIOS.map(scenario).filter(
    ({ plan }) => plan.includes('"aws_'),
  )) {
    const root = repository(disguised(before), disguised(head))
    const found = (await factsOf(disguise(plan), { root, directory })).moves.map(spell)
    const right = [...truth.moves, ...truth.movesThatStillDestroy].map(spell)
    wrong.push(...found.filter((move) => !right.includes(move)))
    missed.push(...truth.moves.map(spell).filter((move) => !found.includes(move)))
    wanted.push(...truth.moves)
  }
  expect(wrong).toEqual([])
  expect(missed.length).toBeLessThan(wanted.length * 0.02)
})
