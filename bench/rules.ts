// Prints the milliseconds that the rules take on one plan in a fresh process: gathering their facts, and judging them.
import fs from 'node:fs'
import { analyse } from '../src/collect/analysis'
import { describeLosses } from '../src/collect/losses'
import { describeMoves } from '../src/collect/move-facts'
import { describeRemarks } from '../src/collect/remarks'
import { openSubject } from '../src/collect/subject'
import { Concealer } from '../src/plan/conceal'
import { readPlan } from '../src/plan/read'
import { Secrets } from '../src/plan/secrets'
import { judge } from '../src/policy/judge'
import { Policy } from '../src/policy/policy'
import { emptyFacts } from '../src/rules/facts'
import { withoutRepository } from '../src/source/revisions'
import { plainStack } from '../src/stacks/stack'

async function main(file: string): Promise<void> {
  const [stack, plan] = [plainStack('.'), readPlan(fs.readFileSync(file, 'utf8'))]
  const concealer = new Concealer(new Secrets(), true)
  const analysis = analyse(await openSubject({ stack, plan, concealer, revisions: withoutRepository('.') }, undefined))
  const { pairs } = analysis.match
  const moves = describeMoves(analysis, pairs, false)
  const start = performance.now()
  const losses = describeLosses(analysis, pairs, false)
  const facts = { ...emptyFacts(stack), ...moves, ...describeRemarks(analysis, new Set(pairs.map(({ old }) => old))), losses }
  judge(
    { stacks: [facts], bystanders: [], removedStacks: [], gate: [], limits: [] },
    { policy: new Policy(), approvals: [], failOn: 'error', isApplying: false },
  )
  process.stdout.write(String(performance.now() - start))
}

void main(process.argv[2] ?? '')
