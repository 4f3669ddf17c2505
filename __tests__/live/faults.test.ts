// Each change here must be blocked. No failure of git or of the engine may turn that into a pass.
import * as fc from 'fast-check'
import { applied, apply, forgetInit, localState, secret } from '../support/engines'
import { failing, FAULTS } from '../support/faults'
import { branchOff, commit, repository } from '../support/folders'
import { cli } from '../support/run'

const STATE = localState('own.tfstate')
const two = (files) => ({ 'other/main.tf': STATE + secret('other'), ...files })

/** Main rewrites `count` to something that is still 1, and the pull request deletes the block. */
function deletedAfterRewrite() {
  const root = repository({ 'main.tf': secret('db', 'count = 1') })
  apply('terraform', root)
  forgetInit(root)
  const wanted = 'variable "wanted" {\n  type    = bool\n  default = "true"\n}\n'
  commit(root, { 'main.tf': wanted + secret('db', 'count = var.wanted == true ? 1 : 0') })
  branchOff(root, { 'main.tf': wanted })
  return root
}

const CHANGES = {
  'a deleted block': deletedAfterRewrite,
  'a rename in one of two stacks': () =>
    applied(
      'terraform',
      two({ 'app/main.tf': STATE + secret('a') }),
      { 'app/main.tf': STATE + secret('b') },
      ['app'],
    ),
  'a deleted stack': () => repository(two({ 'app/main.tf': STATE + secret('a') }), { app: null }),
  'a changed backend': () =>
    applied(
      'terraform',
      { 'main.tf': STATE + secret('a') },
      { 'main.tf': localState('other.tfstate') + secret('a') },
    ),
  'a declared destroy of what the base protects': () =>
    applied(
      'terraform',
      { 'main.tf': secret('a'), '.github/planward.yml': 'policy: { protect: random_password.* }' },
      { 'main.tf': 'removed {\n  from = random_password.a\n}\n', '.github/planward.yml': null },
    ),
}

test.each(Object.keys(CHANGES))('whichever call fails, %s does not pass', async (name) => {
  const root = CHANGES[name]()
  const reviewWith = async (...fault) => {
    const { env, calls } = failing(['git', 'terraform'], ...fault)
    return { code: (await cli(root, ['review'], { env })).code, calls: calls() }
  }
  const sound = await reviewWith()
  expect(sound.code).toBe(1)

  const oneFaultEach = fc.tuple(...sound.calls.map(() => fc.constantFrom(...Object.keys(FAULTS))))
  const neverPasses = async (faults) => {
    const passed = []
    for (const [index, fault] of faults.entries()) {
      const { code, calls } = await reviewWith(index + 1, fault)
      if (code !== 1 && code !== 2) passed.push(`${fault}: ${calls[index]} (${code})`)
    }
    expect(passed).toEqual([])
  }
  await fc.assert(fc.property(oneFaultEach, neverPasses), { numRuns: 1, endOnFailure: true })
})
