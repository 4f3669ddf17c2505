// What Terraform's own settings say about a host: its token, and where its services are.
import os from 'node:os'
import path from 'node:path'
import { domainToASCII } from 'node:url'
import { evaluateArgument, NOTHING_KNOWN } from '../hcl/evaluate'
import { parseHcl } from '../hcl/parse'
import { isKnown } from '../hcl/values'
import { embeddedJson, isObject, type Json, valueAt } from '../plan/json'
import { readIfThere } from './data-directory'

/** Host names are equal whatever their case, their spelling outside ASCII, or a port of 443. */
function comparable(hostname: string): string {
  const [name = '', port = '443'] = hostname.split(':')
  return `${domainToASCII(name)}:${port}`
}

function settingsFiles(env: NodeJS.ProcessEnv): string[] {
  const home = env.APPDATA ?? env.HOME ?? os.homedir()
  const usual = ['.terraformrc', 'terraform.rc', '.tofurc', 'tofu.rc']
  const saved = ['.terraform.d', 'terraform.d'].map((folder) => `${folder}/credentials.tfrc.json`)
  const named = env.TF_CLI_CONFIG_FILE ? [env.TF_CLI_CONFIG_FILE] : []
  return [...named, ...[...usual, ...saved].map((name) => path.join(home, name))]
}

/** One argument of a block such as `credentials "app.terraform.io"`, from the first file that has it. */
function settingFor(
  hostname: string,
  type: string,
  name: string,
  env: NodeJS.ProcessEnv,
): Json | undefined {
  const isHost = (label = ''): boolean => comparable(label) === comparable(hostname)
  for (const file of settingsFiles(env)) {
    const text = readIfThere(file) ?? ''
    const json = embeddedJson(text)
    const hosts = valueAt(json, [type])
    if (isObject(hosts) && Object.keys(hosts).some(isHost)) {
      return valueAt(hosts, [Object.keys(hosts).find(isHost) ?? '', name])
    }
    const blocks = json || !text ? [] : parseHcl(text, file).blocks
    const block = blocks.find((one) => one.type === type && isHost(one.labels[0]))
    const value = block && evaluateArgument(block, name, NOTHING_KNOWN)
    if (value !== undefined && isKnown(value)) return value
  }
  return undefined
}

/** `TF_TOKEN_my__tfe_example_com` is for `my-tfe.example.com`, in any case of letters. */
export function tokenFor(hostname: string, env: NodeJS.ProcessEnv): string | undefined {
  const isForHost = (name: string): boolean => {
    const host = name.slice('TF_TOKEN_'.length).replaceAll('__', '-').replaceAll('_', '.')
    return name.startsWith('TF_TOKEN_') && comparable(host) === comparable(hostname)
  }
  const variable = Object.keys(env).find(isForHost)
  const token = variable ? env[variable] : settingFor(hostname, 'credentials', 'token', env)
  return typeof token === 'string' ? token : undefined
}

/** A `host` block stands in for the host's own list of services. */
export function servicesFor(hostname: string, env: NodeJS.ProcessEnv): Json | undefined {
  return settingFor(hostname, 'host', 'services', env)
}
