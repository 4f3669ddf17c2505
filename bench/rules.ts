// Prints the milliseconds that the rules take on one plan in a fresh process: gathering their facts,
// and judging them.
import fs from 'node:fs'
import { analyse } from '../src/facts/analysis'
import { describeLosses } from '../src/facts/losses'
import { describeMoves } from '../src/facts/moves/describe'
import { openStack } from '../src/facts/planned-stack'
import { describeRemarks } from '../src/facts/remarks'
import { changeOf } from '../src/facts/types/change'
import { emptyFacts } from '../src/facts/types/stack'
import { withoutRepository } from '../src/git/revisions'
import { readPlan } from '../src/plan/read'
import { judge } from '../src/policy/judge'
import { Policy } from '../src/policy/policy'
import { Secrets } from '../src/secrets/secrets'
import { plainStack } from '../src/stacks/stack'

async function main(file: string): Promise<void> {
  const [stack, plan] = [plainStack('.'), readPlan(fs.readFileSync(file, 'utf8'))]
  const planned = await openStack(stack, { plan }, withoutRepository('.'), new Secrets(), true)
  const analysis = analyse(planned)
  const moves = describeMoves(planned, analysis.moves, { isOneOfMany: false, explain: [] })
  const start = performance.now()
  const losses = describeLosses(analysis, false)
  const facts = { ...emptyFacts(stack), ...moves, ...describeRemarks(analysis), losses }
  judge(changeOf([facts]), { policy: new Policy(), failOn: 'error', isApplying: false }, [])
  process.stdout.write(String(performance.now() - start))
}

void main(process.argv[2] ?? '')
