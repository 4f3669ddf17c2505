// Reviews every recorded scenario with its saved plan, and compares the result with the engine's.
import fs from 'node:fs'
import path from 'node:path'
import RELEASED_IDS from './stored/finding-ids.json'
import { folder } from './support/folders'
import { reviewed } from './support/review'
import { inPlace, SCENARIOS } from './support/scenarios'

const PLAN_FILE = path.join(folder(), 'plan.json')
const spell = ({ from, to }) => `${from} -> ${to}`
const totals = { moves: 0, offered: 0, asked: 0, destroys: 0, needlessQuestions: 0 }

function tally({ moves, questions }, truth) {
  const offered = new Set(moves.map(spell))
  const asked = new Set(questions.map(({ from, candidates }) => spell({ from, to: candidates[0] })))
  const wanted = new Set(truth.moves.map(spell))
  totals.moves += wanted.size
  totals.offered += wanted.intersection(offered).size
  totals.asked += wanted.intersection(asked).size
  totals.destroys += truth.destroysAfterFix.length
  totals.needlessQuestions += questions.filter(({ from }) =>
    truth.destroysAfterFix.includes(from),
  ).length
  return {
    wrong: [
      ...offered.difference(wanted).difference(new Set(truth.movesThatStillDestroy.map(spell))),
    ],
    missed: [...wanted.difference(offered).difference(asked)],
  }
}

function findingFaults(review, { findings = [], absent = [], truth }) {
  // A question about a real destroy is counted by itself, so it may stand in for that destroy.
  const asked = review.questions.map(({ from }) => from)
  const isThere = ({ rule, address }) =>
    (rule === 'unexpected-destroy' && asked.some((from) => from === (address ?? from))) ||
    review.findings.some(
      (one) => one.rule === rule && (!address || one.addresses.includes(address)),
    )
  const isUnwanted = ({ rule, addresses }) =>
    absent.includes(rule) &&
    !(rule === 'missing-moved' && addresses.some((one) => asked.includes(one)))
  const reported = new Set(review.findings.flatMap(({ addresses }) => addresses))
  return {
    lacking: findings.filter((finding) => !isThere(finding)),
    unwanted: review.findings.filter(isUnwanted).map(({ rule }) => rule),
    unreported: truth.destroys.filter((address) => !reported.has(address)),
  }
}

test.each(SCENARIOS)('%s', async (name) => {
  const about = inPlace(name)
  const { cwd, revisions, plan, truth, verdict, secrets = [], shows = [] } = about
  fs.writeFileSync(PLAN_FILE, plan)
  const args = [cwd, '--plan', PLAN_FILE]
  const review = await reviewed(cwd, args, { revisions })
  // Approvals that were given with release 1.0.0 name these ids. One that fits nothing is answered.
  const idsThatFitNothing = async (ids) => {
    const changed = ids.filter((id) => !review.findings.some((one) => one.id === id))
    const approvals = changed.map((word) => ({ word, by: 'maintainer', isAuthor: false }))
    return changed.length === 0 ? [] : (await reviewed(cwd, args, { revisions, approvals })).answers
  }
  const outputs = ['markdown', 'text', 'json'].map(review.printed)
  expect({
    verdict: review.verdict,
    ...tally(review, truth),
    ...findingFaults(review, about),
    lostIds: await idsThatFitNothing(RELEASED_IDS[name] ?? []),
    leaked: secrets.filter((secret) => outputs.some((output) => output.includes(secret))),
    notShown: shows.filter((words) => !outputs[0].includes(words)),
  }).toEqual({
    verdict,
    wrong: [],
    missed: [],
    lacking: [],
    unwanted: [],
    unreported: [],
    lostIds: [],
    leaked: [],
    notShown: [],
  })
})

test('over all scenarios, 95% of the moves are offered and at most one destroy in ten is a question', () => {
  expect(totals.offered / totals.moves).toBeGreaterThanOrEqual(0.95)
  expect(totals.needlessQuestions / totals.destroys).toBeLessThanOrEqual(0.1)
})
