// Jobs that start planward's two entry points.
import { once } from 'node:events'
import fs from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import { inProject, node, scratch } from './measure.mjs'

const repo = { full_name: 'acme/infra' }
const pullAt = (head, base) => ({
  number: 1,
  user: { login: 'author' },
  head: { sha: head, repo },
  base: { sha: base, ref: 'main', repo },
})

/** A GitHub that answers at once, for a pull request with no comments. The path starts with its head and base. */
const server = createServer((request, response) => {
  const [, head, base] = request.url.split('/')
  const isList = request.method === 'GET' && !request.url.endsWith('/pulls/1')
  const answer = isList
    ? []
    : { ...pullAt(head, base), id: 1, data: { viewer: { login: 'github-actions' } } }
  const status = request.url.includes('/contents/') ? 404 : 200
  request
    .resume()
    .on('end', () =>
      response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify(answer)),
    )
})
await once(server.listen(0, '127.0.0.1').unref(), 'listening')

export const cli = (args, options) => node([inProject('dist/cli.js'), ...args], options)

export function action(inputs, { head = 'f'.repeat(40), base = head, ...options } = {}) {
  const temp = fs.mkdtempSync(path.join(scratch, 'runner-'))
  const file = (name, content = '') => (
    fs.writeFileSync(path.join(temp, name), content),
    path.join(temp, name)
  )
  const given = Object.entries({ 'github-token': 'workflow-token', ...inputs }).map(
    ([name, value]) => [`INPUT_${name.toUpperCase()}`, value],
  )
  const env = {
    ...Object.fromEntries(given),
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: file(
      'event',
      JSON.stringify({ repository: { private: true }, pull_request: pullAt(head, base) }),
    ),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_REPOSITORY: repo.full_name,
    GITHUB_API_URL: `http://127.0.0.1:${server.address().port}/${head}/${base}`,
    RUNNER_TEMP: temp,
  }
  return node([inProject('dist/index.js')], { ...options, env })
}
