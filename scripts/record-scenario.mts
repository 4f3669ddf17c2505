// Records a scenario with the real engine: `npm run record -- __tests__/scenarios/NAME`.
// It really applies `before/`, so use providers that make nothing, or point them at an emulator.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { execaSync } from 'execa'

/** The keys of scenario.json that say how to run the engine. */
interface Settings {
  engine?: string
  directory?: string
  applyArgs?: string[]
  planArgs?: string[]
}

interface ResourceChange {
  address: string
  previous_address?: string
  mode: string
  change: { actions: string[] }
}

const destroys = ({ change }: ResourceChange): boolean => change.actions.includes('delete')
const addressOf = ({ address }: ResourceChange): string => address
const moveOf = (one: ResourceChange): object => ({ from: one.previous_address, to: one.address })

function managedChanges(plan: string): ResourceChange[] {
  const { resource_changes: changes = [] } = JSON.parse(plan) as {
    resource_changes?: ResourceChange[]
  }
  return changes.filter(({ mode }) => mode === 'managed')
}

/** What the engine destroys without and with `fix/`, and which moves `fix/` adds. */
function truthOf(plan: string, fixedPlan: string): object {
  const [changes, fixed] = [managedChanges(plan), managedChanges(fixedPlan)]
  const movedAnyway = new Set(changes.map((one) => JSON.stringify(moveOf(one))))
  const moved = fixed.filter(
    (one) => one.previous_address && !movedAnyway.has(JSON.stringify(moveOf(one))),
  )
  return {
    destroys: changes.filter(destroys).map(addressOf),
    moves: moved.filter((one) => !destroys(one)).map(moveOf),
    movesThatStillDestroy: moved.filter(destroys).map(moveOf),
    destroysAfterFix: fixed.filter(destroys).map(addressOf),
  }
}

function record(scenario: string): void {
  const own = (name: string): string => path.resolve(scenario, name)
  const settings = JSON.parse(fs.readFileSync(own('scenario.json'), 'utf8')) as Settings
  const { engine = 'terraform', directory = '.', applyArgs = [], planArgs = [] } = settings
  using work = fs.mkdtempDisposableSync(path.join(os.tmpdir(), 'scenario-'))
  const run = execaSync({ cwd: path.join(work.path, directory), env: { TF_INPUT: '0' } })
  const layOver = (side: string): void => fs.cpSync(own(side), work.path, { recursive: true })
  const plan = (): string => {
    run(engine, ['init', '-reconfigure'])
    run(engine, ['plan', '-out=plan.bin', ...planArgs])
    return run(engine, ['show', '-json', 'plan.bin']).stdout
  }

  layOver('before')
  run(engine, ['init'])
  run(engine, ['apply', '-auto-approve', ...applyArgs])
  if (fs.existsSync(own('between.sh'))) run('bash', ['-eu', own('between.sh')])

  for (const file of fs.readdirSync(own('before'), { recursive: true, encoding: 'utf8' })) {
    if (fs.statSync(path.join(own('before'), file)).isFile()) fs.rmSync(path.join(work.path, file))
  }
  layOver('after')
  const recorded = plan()
  const hasFix = fs.existsSync(own('fix'))
  if (hasFix) layOver('fix')
  const truth = truthOf(recorded, hasFix ? plan() : recorded)

  fs.writeFileSync(own('plan.json.gz'), gzipSync(recorded))
  fs.writeFileSync(own('truth.json'), `${JSON.stringify(truth, null, 1)}\n`)
}

const scenarios = process.argv.slice(2)
if (scenarios.length === 0) throw new Error('Name the folder of each scenario to record.')
for (const scenario of scenarios) record(scenario)
