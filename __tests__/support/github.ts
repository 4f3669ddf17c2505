// A repository on the test server, and a runner that starts the action in a shallow checkout of it.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { load } from 'js-yaml'
import { branchOff, commit, type Files, folder, git, read, repository, write } from './folders'
import { GitHubServer } from './github-server'
import { PROJECT, start } from './run'

const ACTION = load(read(PROJECT, 'action.yml'))
const WORKFLOW = '.github/workflows/review.yml'
const open = []

afterEach(() => open.splice(0).forEach((server) => server.close()))

/** The commands that a runner would obey. */
export const commandsIn = (log) =>
  log.split(/\r\n|\r|\n/).filter((line) => /^\s*::|##\[/.test(line))

export class Hub extends GitHubServer {
  readonly workspace = folder()
  isPrivate = true

  constructor(
    readonly root,
    prefix,
  ) {
    super(root, prefix)
    git(root, 'config', 'uploadpack.allowAnySHA1InWant', 'true')
    git(this.workspace, 'init', '-q')
    git(this.workspace, 'remote', 'add', 'origin', pathToFileURL(root).href)
    write(this.workspace, { '.git/info/exclude': read(root, '.git/info/exclude') })
  }

  get current() {
    return this.pulls.at(-1)
  }
  get own() {
    return this.comments.filter(
      ({ body, pull }) => /^<!-- planward/m.test(body) && pull === this.current.number,
    )
  }
  get states() {
    return this.statuses.map(({ state }) => state)
  }

  openPull(files: Files, { fork = false } = {}) {
    const number = this.pulls.length + 1
    branchOff(this.root, {}, `change-${number}`)
    const base = {
      ref: 'main',
      sha: git(this.root, 'rev-parse', 'main'),
      repo: { full_name: 'acme/infra' },
    }
    this.pulls.push({
      number,
      state: 'open',
      user: { login: 'author' },
      base,
      head: { repo: { full_name: fork ? 'other/infra' : 'acme/infra' } },
    })
    this.push(files)
  }

  push(files: Files) {
    const pull = this.current
    git(this.root, 'checkout', '-q', `change-${pull.number}`)
    pull.head.sha = commit(this.root, files)
    git(this.root, 'checkout', '-q', '--detach', 'main')
    git(
      this.root,
      'merge',
      '-q',
      '--no-ff',
      '-m',
      `Merge pull request ${pull.number}`,
      pull.head.sha,
    )
    pull.merge_commit_sha = git(this.root, 'rev-parse', 'HEAD')
    git(this.root, 'update-ref', `refs/pull/${pull.number}/merge`, 'HEAD')
    this.runs.unshift({
      id: 100 + this.runs.length,
      path: WORKFLOW,
      event: 'pull_request',
      head_sha: pull.head.sha,
      status: 'completed',
      conclusion: 'failure',
      run_attempt: 1,
    })
  }

  merge() {
    git(this.root, 'update-ref', 'refs/heads/main', this.current.merge_commit_sha)
    Object.assign(this.current, { state: 'closed', merged_at: '2027-01-01T00:00:00Z' })
  }

  commitToMain(files: Files, message?) {
    git(this.root, 'checkout', '-q', 'main')
    const id = commit(this.root, files, message)
    git(this.root, 'checkout', '-q', '--detach')
    return id
  }

  launch({
    event = 'pull_request',
    inputs = {},
    payload = {},
    env = {},
    checkout,
    cwd = this.workspace,
    bundle = ACTION.runs.main,
  } = {}) {
    const isPull = event.startsWith('pull_request')
    const sha =
      payload.merge_group?.head_sha ??
      (event === 'pull_request'
        ? this.current.merge_commit_sha
        : git(this.root, 'rev-parse', 'main'))
    if (checkout !== false) {
      git(this.workspace, 'fetch', '-q', '--depth=1', 'origin', checkout ?? sha)
      git(this.workspace, 'checkout', '-q', '--force', '--detach', 'FETCH_HEAD')
    }
    const body = {
      repository: { private: this.isPrivate, default_branch: 'main' },
      ...(isPull && { pull_request: this.current }),
      ...payload,
    }
    const temp = folder({ event: JSON.stringify(body), output: '', summary: '', env: '' })
    const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [
      name,
      name === 'github-token' ? 'workflow-token' : (input.default ?? ''),
    ])
    const given = Object.entries({ ...Object.fromEntries(defaults), ...inputs }).map(
      ([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)],
    )
    const runner = {
      ...Object.fromEntries(given),
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: path.join(temp, 'event'),
      GITHUB_OUTPUT: path.join(temp, 'output'),
      GITHUB_ENV: path.join(temp, 'env'),
      GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
      GITHUB_REPOSITORY: 'acme/infra',
      GITHUB_SHA: sha,
      GITHUB_REF: 'refs/heads/main',
      GITHUB_RUN_ID: String(isPull ? this.runs[0].id : 9000),
      GITHUB_WORKFLOW_REF: `acme/infra/${WORKFLOW}@refs/heads/main`,
      GITHUB_SERVER_URL: this.url,
      GITHUB_API_URL: this.url + this.prefix,
      RUNNER_TEMP: temp,
    }
    const { child, done } = start(bundle, [], { cwd, env: { ...runner, ...env } })
    const result = done.then((run) => {
      const outputs = Object.fromEntries(
        [...read(temp, 'output').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)].map(
          ([, name, , value]) => [name, value],
        ),
      )
      const report =
        outputs['report-file'] && JSON.parse(fs.readFileSync(outputs['report-file'], 'utf8'))
      return {
        ...run,
        outputs,
        report,
        temp,
        summary: read(temp, 'summary'),
        log: run.stdout + run.stderr,
      }
    })
    return { child, result }
  }

  run(options = {}) {
    return this.launch(options).result
  }

  commentEvent(
    comment,
    { action = 'created', sender = comment.user.login, from, inputs = {} } = {},
  ) {
    const payload = {
      action,
      comment,
      sender: { login: sender },
      issue: { number: comment.pull, pull_request: {} },
      changes: from && { body: { from } },
    }
    return this.run({ event: 'issue_comment', payload, inputs, checkout: false, cwd: folder() })
  }
}

export async function hub(base: Files, head?: Files, { prefix = '', fork = false } = {}) {
  const server = new Hub(repository(base), prefix)
  await server.listen()
  open.push(server)
  if (head) server.openPull(head, { fork })
  return server
}
