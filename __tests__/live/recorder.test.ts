import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { filesIn, folder, read } from '../support/folders'
import { PROJECT } from '../support/run'

test("the recorder writes the plan, and the engine's own answer for the fix", () => {
  const pet = (name) => `resource "random_pet" "${name}" {}\n`
  const scenario = folder({
    'scenario.json': '{}',
    'before/main.tf': pet('old'),
    'before/retired.tf': pet('retired'),
    'after/main.tf': pet('new'),
    'fix/moved.tf': 'moved {\n  from = random_pet.old\n  to   = random_pet.new\n}\n',
  })
  execFileSync(process.execPath, [path.join(PROJECT, 'scripts/record-scenario.mts'), scenario])

  expect(JSON.parse(read(scenario, 'truth.json'))).toEqual({
    destroys: ['random_pet.old', 'random_pet.retired'],
    moves: [{ from: 'random_pet.old', to: 'random_pet.new' }],
    movesThatStillDestroy: [],
    destroysAfterFix: ['random_pet.retired'],
  })
  const plan = JSON.parse(gunzipSync(filesIn(scenario)['plan.json.gz']).toString())
  expect(plan.resource_changes).toHaveLength(3)
})
