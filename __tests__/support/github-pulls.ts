// Pull requests that several tests start from.
import fs from 'node:fs'
import path from 'node:path'
import { folder, read } from './folders'
import { warmHub } from './github'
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
  return warmHub({ ...buckets('kept', 'logs', 'data'), ...settings }, buckets('kept', 'data'))
}

/** The same after its review has failed. `line` approves it. */
export async function blocked(policy?) {
  const github = await deletingLogs(policy)
  expect((await github.run(destroying('logs'))).code).toBe(1)
  return { github, line: github.line }
}

/**
 * A script in Terraform's place, for tests that count plans or need one to fail. A folder's plan is
 * its file `planned.json`, and a folder without one cannot be planned.
 */
export function countingEngine() {
  const bin = folder({
    plans: '',
    terraform: `#!/bin/sh
case $1 in
  version) echo '{"terraform_version":"1.15.0"}' ;;
  show) cat planned.json ;;
  plan)
    echo >> "$(dirname "$0")/plans"
    test -f planned.json || { echo 'Error: the provider is down' >&2; exit 1; }
    for word; do case $word in -out=*) echo > "\${word#-out=}" ;; esac; done ;;
esac
`,
  })
  fs.chmodSync(path.join(bin, 'terraform'), 0o755)
  const env = { PATH: `${bin}${path.delimiter}${process.env.PATH}` }
  return { run: { env, inputs: { verify: 'false' } }, plans: () => read(bin, 'plans').length }
}
