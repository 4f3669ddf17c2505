// A request that goes the way Terraform's would: through its proxy, and trusting its authorities.
// `fetch` does neither unless Node was started with flags.
import fs from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import tls from 'node:tls'
import { embeddedJson, type Json } from '../plan/json'

const TIME_LIMIT_MS = 30_000
const MOST_REDIRECTS = 3

export interface Surroundings {
  env: NodeJS.ProcessEnv
  signal: AbortSignal
}

/** `url` is where the answer came from, after any redirect. */
export interface Answer {
  status: number
  body: Json | undefined
  url: URL
}

function authorities({ SSL_CERT_FILE, SSL_CERT_DIR }: NodeJS.ProcessEnv): string[] {
  const inFolders = (SSL_CERT_DIR?.split(path.delimiter) ?? []).flatMap((folder) =>
    fs.globSync('*', { cwd: folder }).map((name) => path.join(folder, name)),
  )
  const named = [SSL_CERT_FILE ?? '', ...inFolders]
    .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => fs.readFileSync(file, 'utf8'))
  return [...tls.getCACertificates('default'), ...tls.getCACertificates('system'), ...named]
}

/** The token does not follow a redirect to another host. */
export async function getJson(
  url: URL,
  token: string | undefined,
  surroundings: Surroundings,
  redirects = MOST_REDIRECTS,
): Promise<Answer> {
  const { env, signal } = surroundings
  const client = url.protocol === 'http:' ? http : https
  const options = {
    agent: new client.Agent({ proxyEnv: env, ca: authorities(env) }),
    headers: token ? { authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIME_LIMIT_MS)]),
  }
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    client.get(url, options, resolve).on('error', reject)
  })
  const body = embeddedJson(await text(response))
  const { statusCode: status = 0, headers } = response
  if (!headers.location || redirects === 0) return { status, body, url }
  const next = new URL(headers.location, url)
  return getJson(next, next.origin === url.origin ? token : undefined, surroundings, redirects - 1)
}
