// Fits one of the example workflows to a repository. They are the only source of the events and the
// jobs, so that the manual and `planward init` cannot drift apart.
import matrixExample from '../../../examples/workflows/matrix.yml'
import reviewExample from '../../../examples/workflows/review.yml'
import { unique } from '../../common/collections'
import { type Tool, TOOLS } from '../../config/options'
import { LATEST } from '../../stacks/install'
import type { Stack } from '../../stacks/stack'
import type { Login } from './logins'

const SETUP_STEP = /^ {6}- uses: (hashicorp\/setup-terraform@\S+).*\n(?: {8}.*\n)*/m
const LOGIN_COMMENT = /^ {6}# Log in to your cloud here.*\n/m
const JOB_START = /^(?= {2}[\w-]+:)/m
const SETUP_OPENTOFU = 'opentofu/setup-opentofu@v2'

/** The versions that the stacks want of each program. A program that none needs is absent. */
function versionsOf(stacks: Stack[]): Map<Tool, string[]> {
  const wanted = TOOLS.map((tool): [Tool, string[]] => [
    tool,
    unique(stacks.flatMap((stack) => stack.install?.[tool] ?? [])),
  ])
  return new Map(wanted.filter(([, versions]) => versions.length > 0))
}

/** One job can install only one version of a program, and has one set of `matrix` values. */
export function needsMatrix(stacks: Stack[]): boolean {
  const hasValues = stacks.some((stack) => Object.keys(stack.matrix).length > 0)
  return (
    hasValues ||
    versionsOf(stacks)
      .values()
      .some((versions) => versions.length > 1)
  )
}

function indented(lines: string[], by: number): string {
  return lines.map((line) => `${' '.repeat(by)}${line}\n`).join('')
}

function mapLines(key: string, values: Record<string, string>): string[] {
  const lines = Object.entries(values).map(([name, value]) => `  ${name}: ${value}`)
  return lines.length > 0 ? [`${key}:`, ...lines] : []
}

function actionStep(uses: string, inputs: Record<string, string>): string[] {
  return [`- uses: ${uses}`, ...mapLines('with', inputs).map((line) => `  ${line}`)]
}

/** Terragrunt's own action also runs it, so the program is taken from its releases. */
function terragruntStep(version: string): string[] {
  return [
    '- name: Install Terragrunt',
    '  env:',
    '    GH_TOKEN: ${{ github.token }}',
    `    VERSION: ${version}`,
    '  run: |',
    '    tag=()',
    '    if [ "$VERSION" != latest ]; then tag=("v$VERSION"); fi',
    '    mkdir -p "$RUNNER_TEMP/bin"',
    '    gh release download "${tag[@]}" --repo gruntwork-io/terragrunt \\',
    '      --pattern terragrunt_linux_amd64 --output "$RUNNER_TEMP/bin/terragrunt"',
    '    chmod +x "$RUNNER_TEMP/bin/terragrunt"',
    '    echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"',
  ]
}

function setupSteps(stacks: Stack[], setupTerraform: string): string[] {
  const isMatrix = needsMatrix(stacks)
  return [...versionsOf(stacks)].flatMap(([tool, [only = LATEST]]) => {
    const version = isMatrix ? `\${{ matrix.${tool}-version || '${LATEST}' }}` : `'${only}'`
    if (tool === 'terragrunt') return terragruntStep(version)
    const inputs = !isMatrix && only === LATEST ? {} : { [`${tool}_version`]: version }
    return actionStep(tool === 'tofu' ? SETUP_OPENTOFU : setupTerraform, inputs)
  })
}

/** A job's own permissions replace the workflow's, so one that has none also needs `contents`. */
function withIdToken(job: string): string {
  if (/^ {4}permissions:/m.test(job)) {
    return job
      .replace(/^ {4}permissions:\n/m, '$&      id-token: write\n')
      .replace(/^ {4}permissions: \{/m, '$& id-token: write,')
  }
  const permissions = mapLines('permissions', { contents: 'read', 'id-token': 'write' })
  return beforeSteps(job, permissions)
}

function beforeSteps(job: string, lines: string[]): string {
  return job.replace(/^(?= {4}steps:)/m, () => indented(lines, 4))
}

function withLogins(job: string, logins: Login[]): string {
  const steps = logins.flatMap(({ step }) => (step ? actionStep(step.uses, step.with) : []))
  const env = Object.fromEntries(logins.flatMap((login) => Object.entries(login.env ?? {})))
  const withEnv = beforeSteps(job, mapLines('env', env))
  if (steps.length === 0) return withEnv
  return withIdToken(withEnv.replace(LOGIN_COMMENT, () => indented(steps, 6)))
}

export function workflowFor(stacks: Stack[], logins: Login[]): string {
  const example = (needsMatrix(stacks) ? matrixExample : reviewExample).replaceAll('\r\n', '\n')
  const fitted = (job: string): string =>
    withLogins(job, logins).replace(SETUP_STEP, (_, action: string) =>
      indented(setupSteps(stacks, action), 6),
    )
  return example
    .split(JOB_START)
    .map((part) => (SETUP_STEP.test(part) ? fitted(part) : part))
    .join('')
}
