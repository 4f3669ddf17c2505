import { createServer } from 'node:http'
import { remoteWorkspace, requireLocalExecution } from '../../src/engine/remote'
import { folder } from '../support/folders'

const MODES = {
  '/api/v2/organizations/acme/workspaces/app-local': 'local',
  '/api/v2/organizations/acme/workspaces/app-remote': 'remote',
}
const server = createServer((request, response) => {
  const mode = request.headers.authorization === 'Bearer hcp-token' && MODES[request.url]
  response
    .writeHead(mode ? 200 : 404)
    .end(JSON.stringify({ data: { attributes: { 'execution-mode': mode } } }))
})
beforeAll(() => new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready)))
afterAll(() => void server.close().closeAllConnections())

const SETTINGS = { hostname: 'tfe.test', organization: 'acme', workspaces: [{ prefix: 'app-' }] }
const check = (workspace, env) =>
  requireLocalExecution(
    remoteWorkspace(SETTINGS, workspace, { HOME: folder(), ...env }),
    `http://127.0.0.1:${server.address().port}`,
  )

test('a workspace in local execution mode may be planned, with a token from either place', async () => {
  await expect(check('local', { TF_TOKEN_tfe_test: 'hcp-token' })).resolves.toBeUndefined()
  await expect(
    check('local', {
      HOME: folder({ '.terraformrc': 'credentials "tfe.test" {\n  token = "hcp-token"\n}' }),
    }),
  ).resolves.toBeUndefined()
})

test.each([
  [
    'remote',
    { TF_TOKEN_tfe_test: 'hcp-token' },
    /execution mode `remote`.*pass that as the plan file/,
  ],
  ['missing', { TF_TOKEN_tfe_test: 'hcp-token' }, /does not exist/],
  ['local', {}, /no token/],
])('the workspace %s with %j is refused', async (workspace, env, cause) => {
  await expect(check(workspace, env)).rejects.toThrow(cause)
})
