// With remote execution, `plan -out` queues a real run in HCP Terraform, and `init` creates a workspace that is missing.
// So the service is asked first.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { embeddedJson, type Json, valueAt } from '../plan/json'

const CURE =
  "Let HCP Terraform make the plan, download its JSON from the run's `plan/json-output` API, and pass that as the plan file."

export interface RemoteWorkspace {
  hostname: string
  organization: string | undefined
  name: string | undefined
  token: string | undefined
}

function tokenFor(hostname: string, env: NodeJS.ProcessEnv): string | undefined {
  const home = env.APPDATA ?? env.HOME ?? os.homedir()
  const read = (file: string | undefined): string =>
    file && fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''
  const saved = ['.terraform.d', 'terraform.d'].map((folder) =>
    embeddedJson(read(path.join(home, folder, 'credentials.tfrc.json'))),
  )
  const settings = [
    env.TF_CLI_CONFIG_FILE,
    ...['.terraformrc', 'terraform.rc', '.tofurc'].map((name) => path.join(home, name)),
  ]
    .map(read)
    .join('\n')
  const written = [
    ...settings.matchAll(/credentials\s+"([^"]+)"\s*\{\s*token\s*=\s*"([^"]+)"/g),
  ].find(([, host]) => host === hostname)?.[2]
  const candidates = [
    env[`TF_TOKEN_${hostname.replaceAll('-', '__').replaceAll('.', '_')}`],
    written,
    ...saved.map((file) => valueAt(file, ['credentials', hostname, 'token'])),
  ]
  return candidates.find((token) => typeof token === 'string') as string | undefined
}

export function remoteWorkspace(
  settings: Json,
  selected: string | undefined,
  env: NodeJS.ProcessEnv,
): RemoteWorkspace {
  const text = (...steps: (string | number)[]): string | undefined => {
    const value = valueAt(settings, steps)
    return typeof value === 'string' && value !== '' ? value : undefined
  }
  const workspaces = (name: string): string | undefined =>
    text('workspaces', name) ?? text('workspaces', 0, name)
  const hostname = text('hostname') ?? env.TF_CLOUD_HOSTNAME ?? 'app.terraform.io'
  const name = workspaces('name') ?? (selected && (workspaces('prefix') ?? '') + selected)
  return {
    hostname,
    organization: text('organization') ?? env.TF_CLOUD_ORGANIZATION,
    name,
    token: text('token') ?? tokenFor(hostname, env),
  }
}

export async function requireLocalExecution(
  { hostname, organization, name, token }: RemoteWorkspace,
  origin = `https://${hostname}`,
): Promise<void> {
  const refuse = (problem: string): never => {
    throw new ReviewError(
      `${problem} Only a workspace in local execution mode can be planned here, since any other would start a real run. ${CURE}`,
    )
  }
  if (!organization || !name)
    return refuse('The HCP Terraform organization or workspace is not named.')
  if (!token)
    return refuse(
      `There is no token for ${code(hostname)} to look the workspace ${code(name)} up with.`,
    )
  const address = `${origin}/api/v2/organizations/${encodeURIComponent(organization)}/workspaces/${encodeURIComponent(name)}`
  const response = await fetch(address, {
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(30_000),
  }).catch(() => undefined)
  if (response?.status === 404)
    throw new ReviewError(
      `The workspace ${code(name)} does not exist in ${code(organization)}, or the token cannot see it. Create it, or correct its name.`,
    )
  if (!response?.ok)
    return refuse(
      `${code(hostname)} did not say how the workspace ${code(name)} runs (${response?.status ?? 'no answer'}).`,
    )
  const mode = valueAt(embeddedJson(await response.text()), [
    'data',
    'attributes',
    'execution-mode',
  ])
  if (mode !== 'local')
    refuse(`The workspace ${code(name)} has the execution mode ${code(String(mode))}.`)
}
