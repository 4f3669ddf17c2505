// Pull requests that several tests start from.
import { hub } from './github'
import { destroy, keep, planFile } from './plans'

export const buckets = (...names) => ({
  'main.tf': names
    .map((name) => `resource "aws_s3_bucket" "${name}" {\n  bucket = "${name}"\n}\n`)
    .join(''),
})

const KEPT = keep('aws_s3_bucket.kept', { id: 'kept' })

/** The options of a run whose plan destroys these buckets. */
export const destroying = (...names) => ({
  inputs: {
    'plan-file': planFile([
      KEPT,
      ...names.map((name) => destroy(`aws_s3_bucket.${name}`, { id: name, bucket: name })),
    ]),
  },
})

/** A pull request that deletes the bucket `logs`, not reviewed yet. */
export function deletingLogs(policy?) {
  const settings = policy && { '.github/planward.yml': `policy: ${policy}` }
  return hub({ ...buckets('kept', 'logs', 'data'), ...settings }, buckets('kept', 'data'))
}

/** The same after its review has failed. `line` approves it. */
export async function blocked(policy?) {
  const github = await deletingLogs(policy)
  expect((await github.run(destroying('logs'))).code).toBe(1)
  return { github, line: github.line }
}
