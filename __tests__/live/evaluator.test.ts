// The evaluator is exact or says "unknown". Each engine answers all probes in one run of `console`.
// `SEED=2 PROBES=20000` searches further.
import { execFileSync } from 'node:child_process'
import { isDeepStrictEqual } from 'node:util'
import { WorkingTree } from '../../src/git/tree'
import { evaluate } from '../../src/hcl/evaluate'
import { loadHclParser, parseExpression } from '../../src/hcl/parse'
import { FAILED, isKnown, isValueObject, MaybeText, Unknown } from '../../src/hcl/values'
import { parseExact } from '../../src/plan/json'
import { evaluateStack } from '../../src/stacks/sources'
import { plainStack } from '../../src/stacks/stack'
import { DECLARATIONS, DOUBTFUL, ENVIRONMENT, KNOWN, randomProbes } from '../hcl/probes'
import { folder } from '../support/folders'

let probes
const env = Object.fromEntries(
  Object.entries(ENVIRONMENT).map(([name, text]) => [`TF_VAR_${name}`, text]),
)

beforeAll(async () => {
  await loadHclParser()
  const random = await randomProbes(
    Number(process.env.PROBES ?? 2000),
    Number(process.env.SEED ?? 1),
  )
  probes = [...KNOWN, ...DOUBTFUL, ...random]
})

/** For each probe its value, or FAILED. */
function ask(engine) {
  const attempts = probes.map((probe) => `try(jsonencode(${probe}), ""),`).join('\n')
  const cwd = folder({ 'main.tf': `${DECLARATIONS}\nlocals {\nanswers = [\n${attempts}\n]\n}\n` })
  const input = 'base64encode(jsonencode(local.answers))'
  const options = { cwd, input, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 }
  const output = String(execFileSync(engine, ['console', '-no-color'], options))
  const answers = JSON.parse(Buffer.from(/"([\w+/=]+)"\s*$/.exec(output)[1], 'base64').toString())
  return answers.map((answer) => (answer === '' ? FAILED : parseExact(`[${answer}]`)[0]))
}

function evaluateAll() {
  const tree = new WorkingTree(folder({ 'main.tf': DECLARATIONS }))
  const evaluation = evaluateStack(tree, { ...plainStack('.'), env })
  const scope = evaluation.scope(evaluation.modules.of([]))
  return probes.map((probe) => evaluate(parseExpression(probe.trim()), scope))
}

/** Whether everything that a value claims is true, also where parts of it are unknown. */
function agrees(ours, theirs) {
  if (ours instanceof MaybeText) return theirs === ours.value || theirs === String(ours.value)
  if (ours instanceof Unknown) return ours !== FAILED
  if (!Array.isArray(ours) && !isValueObject(ours)) return ours === theirs
  if (typeof theirs !== 'object' || !theirs || Array.isArray(ours) !== Array.isArray(theirs))
    return false
  const keys = Object.keys(ours).sort()
  return (
    isDeepStrictEqual(keys, Object.keys(theirs).sort()) &&
    keys.every((key) => agrees(ours[key], theirs[key]))
  )
}

test.each(['terraform', 'tofu'])('no value differs from that of %s', (engine) => {
  const [ours, theirs] = [evaluateAll(), ask(engine)]
  const results = probes.map((probe, at) => ({ probe, ours: ours[at], theirs: theirs[at] }))
  const valid = results.filter((one) => one.theirs !== FAILED)
  const wrong = valid.filter((one) => !agrees(one.ours, one.theirs))
  const shown = wrong.toSorted((a, b) => a.probe.length - b.probe.length).slice(0, 25)
  expect(shown.map((one) => JSON.stringify(one))).toEqual([])

  // Saying "unknown" to everything would be no use.
  const isExact = (one) => isKnown(one.ours) && one.theirs !== FAILED
  expect(results.slice(0, KNOWN.length).filter((one) => !isExact(one))).toEqual([])
  expect(valid.filter(isExact).length / valid.length).toBeGreaterThan(2 / 3)
})
