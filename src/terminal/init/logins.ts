// How a workflow logs in to the clouds and services that a repository's providers and backends use.
import { dirname } from '../../common/paths'
import { MODULE_FILE } from '../../hcl/module'
import type { Inventory } from '../../stacks/inventory'

/** The way into one cloud or service. */
export interface Login {
  /** The names of its providers and backends. */
  names: string[]
  /** A step that trades the job's OIDC token for credentials. */
  step?: { uses: string; with: Record<string, string> }
  /** Variables that its provider reads. */
  env?: Record<string, string>
  /** What is left for a person to do. */
  task: string
}

const variable = (name: string): string => `\${{ vars.${name} }}`
const secret = (name: string): string => `\${{ secrets.${name} }}`

/** For a service that takes tokens from the environment. GitHub keeps `GITHUB_` for its own secrets. */
function byToken(title: string, names: string[], ...variables: string[]): Login {
  const secretOf = (name: string): string =>
    name.replace(/^GITHUB_/, 'TERRAFORM_GITHUB_').toUpperCase()
  const secrets = variables.map((name) => `\`${secretOf(name)}\``).join(' and ')
  return {
    names,
    env: Object.fromEntries(variables.map((name) => [name, secret(secretOf(name))])),
    task: `Put credentials for ${title} that can only read in the repository's secrets, as ${secrets}.`,
  }
}

const LOGINS: Login[] = [
  {
    names: ['aws', 'awscc', 's3'],
    step: {
      uses: 'aws-actions/configure-aws-credentials@v6',
      with: { 'role-to-assume': variable('AWS_PLAN_ROLE'), 'aws-region': variable('AWS_REGION') },
    },
    task: "Let GitHub's OIDC tokens assume an AWS role that can only read, and set the repository variables `AWS_PLAN_ROLE` and `AWS_REGION`.",
  },
  {
    names: ['azurerm', 'azuread', 'azapi'],
    step: {
      uses: 'azure/login@v3',
      with: {
        'client-id': variable('AZURE_CLIENT_ID'),
        'tenant-id': variable('AZURE_TENANT_ID'),
        'subscription-id': variable('AZURE_SUBSCRIPTION_ID'),
      },
    },
    env: {
      ARM_USE_OIDC: 'true',
      ARM_CLIENT_ID: variable('AZURE_CLIENT_ID'),
      ARM_TENANT_ID: variable('AZURE_TENANT_ID'),
      ARM_SUBSCRIPTION_ID: variable('AZURE_SUBSCRIPTION_ID'),
    },
    task: 'Give an Azure identity that can only read a federated credential for this repository, and set the repository variables `AZURE_CLIENT_ID`, `AZURE_TENANT_ID` and `AZURE_SUBSCRIPTION_ID`.',
  },
  {
    names: ['google', 'google-beta', 'gcs'],
    step: {
      uses: 'google-github-actions/auth@v3',
      with: {
        workload_identity_provider: variable('GOOGLE_IDENTITY_PROVIDER'),
        service_account: variable('GOOGLE_PLAN_ACCOUNT'),
      },
    },
    task: 'Let this repository act as a Google service account that can only read, and set the repository variables `GOOGLE_IDENTITY_PROVIDER` and `GOOGLE_PLAN_ACCOUNT`.',
  },
  byToken('HCP Terraform', ['cloud', 'remote', 'tfe'], 'TF_TOKEN_app_terraform_io'),
  byToken('Cloudflare', ['cloudflare'], 'CLOUDFLARE_API_TOKEN'),
  byToken('Datadog', ['datadog'], 'DD_API_KEY', 'DD_APP_KEY'),
  byToken('DigitalOcean', ['digitalocean'], 'DIGITALOCEAN_TOKEN'),
  byToken('Fastly', ['fastly'], 'FASTLY_API_KEY'),
  byToken('the GitHub provider', ['github'], 'GITHUB_TOKEN'),
  byToken('Hetzner Cloud', ['hcloud'], 'HCLOUD_TOKEN'),
]

/** The text is searched, since Terragrunt keeps providers and backends in strings. */
const MENTIONS = [
  /^\s*(?:provider|backend)\s+"([\w-]+)"/gm,
  /^\s*(?:resource|data)\s+"([a-z0-9]+)_/gm,
  /^\s*backend\s*=\s*"(\w+)"/gm,
  /^\s*source\s*=\s*"(?:[\w.-]+\/){1,3}([\w-]+)"/gm,
  /^\s*(cloud)\s*\{/gm,
]

export function loginsFor(inventory: Inventory): Login[] {
  const { tree, files } = inventory.head.survey
  const isUsed = (file: string): boolean =>
    MODULE_FILE.test(file) ? inventory.inUse().has(dirname(file)) : file.endsWith('.hcl')
  const names = new Set<string | undefined>()
  for (const file of files().filter(isUsed)) {
    // A local module's folder may bear any name.
    const text = (tree.read(file) ?? '').replace(/"\.\.?\/.*/g, '')
    for (const pattern of MENTIONS) for (const [, name] of text.matchAll(pattern)) names.add(name)
  }
  return LOGINS.filter((login) => login.names.some((name) => names.has(name)))
}
