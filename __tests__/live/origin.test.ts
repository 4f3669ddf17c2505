import { apply, forgetInit, secret } from '../support/engines'
import { branchOff, commit, repository } from '../support/folders'
import { report } from '../support/run'

const VARIABLE = 'variable "wanted" {\n  type = bool\n}\n'
const PROTECT = { '.github/planward.yml': 'policy: { protect: random_password.* }' }

function afterMain(count, head) {
  const root = repository({ 'main.tf': secret('db', 'count = 1'), ...PROTECT })
  apply('terraform', root)
  forgetInit(root)
  commit(root, { 'main.tf': VARIABLE + secret('db', `count = ${count}`) })
  branchOff(root, head)
  return root
}

test.each(['var.wanted == true ? 1 : 0', 'var.wanted ? 1 : false ? 1 : 0'])(
  'main keeps the object with `count = %s`, so deleting its block fails',
  async (count) => {
    const root = afterMain(count, { 'main.tf': VARIABLE })
    const { rules } = await report(root, [], { env: { TF_VAR_wanted: 'true' } })
    expect(rules).toEqual(['unexpected-destroy error'])
  },
)

test("a destroy that the engine's plan of main has too is pending", async () => {
  const root = afterMain('var.wanted ? 1 : 0', { 'other.tf': secret('other') })
  const { verdict, rules } = await report(root, [], { env: { TF_VAR_wanted: 'false' } })
  expect([verdict, rules]).toEqual(['pass', ['pending-destroy warning']])
})
