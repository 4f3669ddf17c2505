// The scenarios once more, from the plan alone. Less evidence means more questions, never a wrong move.
import { factsOf } from '../support/plans'
import { scenario, SCENARIOS } from '../support/scenarios'

const DESTROYING = SCENARIOS.map(scenario).filter(({ truth }) => truth.destroys.length > 0)
/** Those in which a wrong move is there to be made. */
const TRAPS = DESTROYING.filter(
  ({ truth, plan }) => truth.destroysAfterFix.length > 0 && plan.includes('"aws_'),
)

test.each([
  ['as recorded', (text) => text, DESTROYING],
  [
    'under a provider that the table of types lacks',
    (text) => text.replaceAll('aws_', 'zzz_'),
    TRAPS,
  ],
])('%s, no move is wrong and most are found', async (_, disguise, scenarios) => {
  const spell = ({ from, to }) => disguise(`${from} -> ${to}`)
  const [wrong, missed, wanted] = [[], [], []]
  for (const { plan, truth } of scenarios) {
    const found = (await factsOf(disguise(plan))).moves.map(spell)
    const right = [...truth.moves, ...truth.movesThatStillDestroy].map(spell)
    wrong.push(...found.filter((move) => !right.includes(move)))
    missed.push(...truth.moves.map(spell).filter((move) => !found.includes(move)))
    wanted.push(...truth.moves)
  }
  expect(wrong).toEqual([])
  expect(missed.length).toBeLessThan(wanted.length * 0.15)
})
