// With remote execution, `plan -out` queues a real run in HCP Terraform, and `init` creates a
// workspace that is missing. So the service is asked first.
import { messageOf, ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { type Json, type Path, valueAt } from '../plan/json'
import { servicesFor, tokenFor } from './cli-settings'
import { type Answer, getJson, type Surroundings } from './https'

export interface RemoteWorkspace {
  hostname: string
  organization: string | undefined
  name: string | undefined
  /** The one in the block, which wins over those in the environment and the settings. */
  token: string | undefined
}

export function isRemote(backend: string | undefined): boolean {
  return backend === 'cloud' || backend === 'remote'
}

/** The workspace that a `cloud` or `remote` block means, where `selected` is `TF_WORKSPACE`. */
export function remoteWorkspace(
  settings: Json,
  selected: string | undefined,
  env: NodeJS.ProcessEnv,
): RemoteWorkspace {
  const setting = (...steps: Path): string | undefined => {
    const value = valueAt(settings, steps)
    return typeof value === 'string' && value !== '' ? value : undefined
  }
  const workspaces = (name: string): string | undefined =>
    setting('workspaces', name) ?? setting('workspaces', 0, name)
  return {
    hostname: setting('hostname') ?? (env.TF_CLOUD_HOSTNAME || 'app.terraform.io'),
    organization: setting('organization') ?? env.TF_CLOUD_ORGANIZATION,
    name: workspaces('name') ?? (selected && (workspaces('prefix') ?? '') + selected),
    token: setting('token'),
  }
}

function refusal(problem: string): ReviewError {
  return new ReviewError(
    `${problem} Only a workspace in local execution mode can be planned here, since any other would start a real run. Let HCP Terraform make the plan, download its JSON from the run's \`plan/json-output\` API, and pass that as the plan file.`,
  )
}

/** Asks the host where its API is, as Terraform does, and then the API. */
async function askApi(
  hostname: string,
  route: string,
  token: string,
  around: Surroundings,
): Promise<Answer> {
  const discovery = new URL(`https://${hostname}/.well-known/terraform.json`)
  const written = servicesFor(hostname, around.env)
  const services = written
    ? { body: written, url: discovery }
    : await getJson(discovery, token, around)
  const api = valueAt(services.body, ['tfe.v2'])
  if (typeof api !== 'string') throw new Error('its list of services has no tfe.v2')
  return getJson(new URL(api.replace(/\/?$/, '/') + route, services.url), token, around)
}

export async function requireLocalExecution(
  { hostname, organization, name, token: written }: RemoteWorkspace,
  around: Surroundings,
): Promise<void> {
  if (!organization || !name) {
    throw refusal(
      'The HCP Terraform organization or workspace is not named. Where tags or a prefix choose the workspaces, give each its `workspace` under `stacks`.',
    )
  }
  const token = written ?? tokenFor(hostname, around.env)
  if (!token) {
    throw refusal(
      `There is no token for ${code(hostname)} to look the workspace ${code(name)} up with.`,
    )
  }
  const silence = (why: string): ReviewError =>
    refusal(`${code(hostname)} did not say how the workspace ${code(name)} runs (${code(why)}).`)
  const route = `organizations/${encodeURIComponent(organization)}/workspaces/${encodeURIComponent(name)}`
  const { status, body } = await askApi(hostname, route, token, around).catch((error: unknown) => {
    throw silence(messageOf(error))
  })
  if (status === 404) {
    throw new ReviewError(
      `The workspace ${code(name)} does not exist in ${code(organization)}, or the token cannot see it. Create it, or correct its name.`,
    )
  }
  if (status !== 200) throw silence(`status ${status}`)
  const mode = valueAt(body, ['data', 'attributes', 'execution-mode'])
  if (mode !== 'local') {
    throw refusal(`The workspace ${code(name)} has the execution mode ${code(String(mode))}.`)
  }
}
