// Nothing is hidden without a word. PLANWARD_PLANS names a folder of other `*.json.gz` or `*.json`
// plans to check in place of the scenarios.
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { ReviewError } from '../../src/common/errors'
import { HIDDEN_BECAUSE } from '../../src/diff/difference'
import { describeDiffs } from '../../src/facts/diffs'
import { openStack } from '../../src/facts/planned-stack'
import { emptyFacts } from '../../src/facts/types/stack'
import { withoutRepository } from '../../src/git/revisions'
import { readPlan } from '../../src/plan/read'
import { toText } from '../../src/report/text'
import { Secrets } from '../../src/secrets/secrets'
import { plainStack } from '../../src/stacks/stack'
import { folder } from '../support/folders'
import { judged } from '../support/plans'

const FOLDER = process.env.PLANWARD_PLANS ?? path.resolve(__dirname, '../scenarios')
const PATTERN = process.env.PLANWARD_PLANS ? '**/*.{json,json.gz}' : '*/plan.json.gz'

function textOf(file) {
  const bytes = fs.readFileSync(path.join(FOLDER, file))
  return String(file.endsWith('.gz') ? gunzipSync(bytes) : bytes)
}

async function printed(plan, revisions, showValues) {
  const stack = plainStack('.')
  const planned = await openStack(stack, { plan }, revisions, new Secrets(), showValues)
  const diffs = describeDiffs({ planned }, { budget: Infinity, hide: [] })
  return toText(judged({ ...emptyFacts(stack), ...diffs }), { color: false })
}

// What follows works on the plan's own JSON, so that it shares no mistake with the diff.

const holdsTrue = (mask) =>
  mask === true || (typeof mask === 'object' && Object.values(mask ?? {}).some(holdsTrue))

const canonical = (value) =>
  JSON.stringify(value ?? null, (_, one) =>
    one?.constructor === Object ? Object.fromEntries(Object.entries(one).sort()) : one,
  )

function changedAttributes({ before, after, after_unknown: unknown }) {
  return Object.keys({ ...before, ...after, ...unknown }).filter(
    (name) => holdsTrue(unknown?.[name]) || canonical(before?.[name]) !== canonical(after?.[name]),
  )
}

/** Numbers and one-word strings, which every output spells as the plan does. */
function wordsIn(value) {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(wordsIn)
  return /^[\w./:*-]{1,15}$/.test(value ?? '') ? [String(value)] : []
}

function problemsOf({ change }, lines, showValues) {
  const own = lines.filter((line) => /^. {3}\S/.test(line))
  const named = new Set(own.map((line) => /^[+~-] {3}(\S+) +=/.exec(line)?.[1]))
  const reasons = own.flatMap((line) => {
    const [, amount, reason] = /# \((\d+) attributes? hidden: (.+)\)$/.exec(line) ?? []
    return Object.values(HIDDEN_BECAUSE).includes(reason) ? Array(Number(amount)).fill(reason) : []
  })
  const changed = changedAttributes(change)
  const missing = changed.filter((name) => !named.has(name) && !named.has(JSON.stringify(name)))
  if (missing.length !== reasons.length)
    return [`${missing} are missing, ${reasons.length} counted`]

  // A new value is never noise, whatever reason is given for hiding its attribute.
  const text = lines.join('\n')
  if (!showValues || text.includes('(sensitive value)')) return []
  return changed.flatMap((name) => {
    const old = new Set(wordsIn(change.before?.[name]))
    const lost = wordsIn(change.after?.[name]).filter(
      (word) => !old.has(word) && !text.includes(word),
    )
    return lost.map((word) => `${name} does not show ${word}`)
  })
}

/** Undefined for a plan that planward refuses, which is then not shown at all. */
function readable(text) {
  try {
    return readPlan(text)
  } catch (error) {
    if (error instanceof ReviewError && process.env.PLANWARD_PLANS) return undefined
    throw error
  }
}

test('every changed attribute of every plan is printed, or counted as hidden with its reason', async () => {
  const revisions = withoutRepository(folder())
  const problems = []
  let checked = 0
  for (const [at, file] of fs.globSync(PATTERN, { cwd: FOLDER }).sort().entries()) {
    const text = textOf(file)
    const plan = readable(text)
    if (!plan) continue
    // Every fifth plan is checked without values, which is enough to meet every kind of change.
    const showValues = at % 5 > 0 || Boolean(process.env.PLANWARD_PLANS)
    const sections = (await printed(plan, revisions, showValues)).split('\n\n')
    const raw = JSON.parse(text).resource_changes ?? []
    for (const entry of raw) {
      if (['no-op', 'forget'].includes(String(entry.change.actions))) continue
      const start = `${entry.address}${entry.deposed ? ' (deposed' : ' '}`
      const fitting = sections.filter((section) => section.startsWith(start, 2))
      const found = fitting.map((section) =>
        problemsOf(entry, section.split('\n').slice(1), showValues),
      )
      const [least = ['has no diff']] = found.sort((a, b) => a.length - b.length)
      problems.push(...least.map((problem) => `${file}: ${entry.address}: ${problem}`))
      checked++
    }
  }
  expect(problems.slice(0, 20)).toEqual([])
  expect(checked).toBeGreaterThan(100)
})
