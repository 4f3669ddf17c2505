import { execFileSync } from 'node:child_process'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import path from 'node:path'
import { tokenFor } from '../../src/engine/cli-settings'
import { remoteWorkspace, requireLocalExecution } from '../../src/engine/remote'
import { loadHclParser } from '../../src/hcl/parse'
import { folder, read } from '../support/folders'

const ANSWERS = {
  '/.well-known/terraform.json': { 'tfe.v2': '/elsewhere/v2' },
  '/elsewhere/v2/organizations/acme/workspaces/app-local': mode('local'),
  '/elsewhere/v2/organizations/acme/workspaces/app-remote': mode('remote'),
  '/by-hand/organizations/acme/workspaces/app-other': mode('local'),
}
function mode(name) {
  return { data: { attributes: { 'execution-mode': name } } }
}

// `tfe.test` has a private authority, and is reached only through the proxy.
let server, proxy, certificate
beforeAll(async () => {
  await loadHclParser()
  const keys = folder()
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=tfe.test -addext subjectAltName=DNS:tfe.test'
  execFileSync('openssl', request.split(' '), { cwd: keys, stdio: 'pipe' })
  certificate = read(keys, 'cert')
  server = https.createServer(
    { key: read(keys, 'key'), cert: certificate },
    ({ headers, url }, response) => {
      const answer = headers.authorization === 'Bearer hcp-token' && ANSWERS[url]
      response.writeHead(answer ? 200 : 404).end(JSON.stringify(answer || {}))
    },
  )
  proxy = http.createServer().on('connect', (_, client) => {
    const onward = net.connect(server.address().port, '127.0.0.1')
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    for (const socket of [client, onward]) socket.on('error', () => {})
    client.pipe(onward).pipe(client)
  })
  for (const one of [server, proxy]) await new Promise((ready) => one.listen(0, '127.0.0.1', ready))
})
afterAll(() => [server, proxy].forEach((one) => one.close().closeAllConnections()))

const SETTINGS = { hostname: 'tfe.test', organization: 'acme', workspaces: [{ prefix: 'app-' }] }
const TOKEN = { TF_TOKEN_tfe_test: 'hcp-token' }
function check(workspace, own, files = {}) {
  const HOME = folder({ 'ca.pem': certificate, ...files })
  const HTTPS_PROXY = `http://127.0.0.1:${proxy.address().port}`
  const env = { HOME, HTTPS_PROXY, SSL_CERT_FILE: path.join(HOME, 'ca.pem'), ...own }
  const { signal } = new AbortController()
  return requireLocalExecution(remoteWorkspace(SETTINGS, workspace, env), { env, signal })
}

test('a workspace in local execution mode is found by discovery, through a proxy, under a private authority', async () => {
  await expect(check('local', TOKEN)).resolves.toBeUndefined()
})

test('a `host` block stands in for discovery', async () => {
  const settings = 'host "tfe.test" {\n  services = { "tfe.v2" = "https://tfe.test/by-hand/" }\n}\n'
  await expect(check('other', TOKEN, { '.terraformrc': settings })).resolves.toBeUndefined()
})

test.each([
  ['remote', TOKEN, /execution mode `remote`.*pass that as the plan file/],
  ['missing', TOKEN, /does not exist/],
  ['local', {}, /no token/],
  ['local', { ...TOKEN, SSL_CERT_FILE: undefined }, /did not say how.*self-signed/],
  [undefined, TOKEN, /is not named/],
])('the workspace %s with %j is refused', async (workspace, env, cause) => {
  await expect(check(workspace, env)).rejects.toThrow(cause)
})

test.each([
  ['my-tfe.example.com', { TF_TOKEN_MY__TFE_EXAMPLE_COM: 't' }, {}],
  ['My-TFE.example.com', { 'TF_TOKEN_my-tfe.example.com': 't' }, {}],
  ['café.fr', { TF_TOKEN_xn____caf__dma_fr: 't' }, {}],
  [
    'tfe.test',
    {},
    { '.terraformrc': 'credentials "TFE.test" {\r\n  # ours\r\n  token = "t"\r\n}' },
  ],
  [
    'tfe.test',
    {},
    { '.terraform.d/credentials.tfrc.json': '{"credentials":{"tfe.test":{"token":"t"}}}' },
  ],
  [
    'tfe.test',
    { TF_TOKEN_tfe_test: 't' },
    { '.terraformrc': 'credentials "tfe.test" { token = "old" }' },
  ],
])('the token for %s is found in %j or %j, and is for no other host', (host, variables, files) => {
  const env = { HOME: folder(files), ...variables }
  expect([tokenFor(host, env), tokenFor(`other.${host}`, env)]).toEqual(['t', undefined])
})
