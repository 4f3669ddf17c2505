// A repository on the test server, and a runner that starts the action in a shallow checkout of it.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { load } from 'js-yaml'
import { type Files, folder, git, read, write } from './folders'
import { emptyRepository, Origin } from './github-origin'
import { GitHubServer } from './github-server'
import { runWarm } from './github-warm-runner'
import { PROJECT, start } from './run'

const ACTION = load(read(PROJECT, 'action.yml'))
const WORKFLOW = '.github/workflows/review.yml'
const open = []

afterAll(() => open.splice(0).forEach((server) => server.close()))

/** The commands that a runner would obey. */
export const commandsIn = (log) =>
  log.split(/\r\n|\r|\n/).filter((line) => /^\s*::|##\[/.test(line))

export class Hub extends GitHubServer {
  readonly root
  readonly workspace
  isPrivate = true
  /** `run` starts no process of its own. */
  warm = false
  /** All that each pull request has changed. */
  private readonly changes = new Map()

  /** Unless `shallow`, the workspace borrows the origin's objects, which saves fetching them. */
  constructor(
    base: Files,
    prefix,
    private readonly shallow,
  ) {
    super(new Origin(base), prefix)
    this.root = this.origin.root
    this.workspace = emptyRepository(`[remote "origin"]\nurl = ${pathToFileURL(this.root).href}\n`)
    if (!shallow)
      write(this.workspace, { '.git/objects/info/alternates': `${this.root}/.git/objects\n` })
  }

  get current() {
    return this.pulls.at(-1)
  }
  get own() {
    return this.comments.filter(
      ({ body, pull }) => /^<!-- planward[ :]/m.test(body) && pull === this.current.number,
    )
  }
  /** planward's answers to commands. */
  get replies() {
    return this.comments.map(({ body }) => body).filter((body) => body.includes("<!-- planward's"))
  }
  /** The first line that planward's comment offers to copy. */
  get line() {
    return /^\/planward \w+ .+$/m.exec(this.own[0].body)[0]
  }
  get states() {
    return this.statuses.map(({ state }) => state)
  }

  openPull(files: Files, { fork = false } = {}) {
    const sha = this.origin.tip()
    this.pulls.push({
      number: this.pulls.length + 1,
      state: 'open',
      user: { login: 'author' },
      base: { ref: 'main', sha, repo: { full_name: 'acme/infra' } },
      head: { sha, repo: { full_name: fork ? 'other/infra' : 'acme/infra' } },
    })
    this.push(files)
  }

  push(files: Files) {
    const pull = this.current
    const all = this.changes.set(pull, { ...this.changes.get(pull), ...files }).get(pull)
    ;[pull.head.sha, pull.merge_commit_sha] = this.origin.commit(
      { ref: `refs/pull/${pull.number}/head`, parents: [pull.head.sha], files },
      { ref: `refs/pull/${pull.number}/merge`, parents: [this.origin.tip(), 0], files: all },
    )
    this.startRun()
  }

  /** Another run of the workflow on the newest commit, as an edit of the description starts one. */
  startRun() {
    this.runs.unshift({
      id: 100 + this.runs.length,
      path: WORKFLOW,
      event: 'pull_request',
      head_sha: this.current.head.sha,
      status: 'completed',
      conclusion: 'failure',
      run_attempt: 1,
    })
  }

  /** Puts a pull request into the merge queue, on top of `base`, and gives the event's payload. */
  enqueue(pull, base = this.origin.tip()) {
    const ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${base}`
    const files = this.changes.get(pull)
    const [head] = this.origin.commit({ ref, parents: [base, pull.head.sha], files })
    return {
      merge_group: { head_sha: head, base_sha: base, base_ref: 'refs/heads/main', head_ref: ref },
    }
  }

  merge() {
    this.origin.setRef('refs/heads/main', this.current.merge_commit_sha)
    Object.assign(this.current, { state: 'closed', merged_at: '2027-01-01T00:00:00Z' })
  }

  commitToMain(files: Files, message?) {
    const parents = [this.origin.tip()]
    return this.origin.commit({ ref: 'refs/heads/main', parents, files, message })[0]
  }

  checkOut(commit) {
    if (read(this.workspace, '.git/HEAD').trim() === commit) return
    if (this.shallow) git(this.workspace, 'fetch', '-q', '--depth=1', 'origin', commit)
    git(this.workspace, 'checkout', '-q', '--force', '--detach', commit)
  }

  launch({
    event = 'pull_request',
    inputs = {},
    payload = {},
    env = {},
    checkout,
    cwd = this.workspace,
    bundle = ACTION.runs.main,
    warm = false,
  } = {}) {
    const isPull = event.startsWith('pull_request')
    const sha =
      payload.merge_group?.head_sha ??
      (event === 'pull_request' || event === 'pull_request_review'
        ? this.current.merge_commit_sha
        : this.origin.tip())
    if (checkout !== false) this.checkOut(checkout ?? sha)
    const run = /^pull_request(?:_target)?$/.test(event)
      ? this.runs[0]
      : { id: 9000, run_attempt: 1 }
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
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.run_attempt),
      GITHUB_WORKFLOW_REF: `acme/infra/${WORKFLOW}@refs/heads/main`,
      GITHUB_SERVER_URL: this.url,
      GITHUB_API_URL: this.url + this.prefix,
      RUNNER_TEMP: temp,
    }
    const whole = { PATH: process.env.PATH, HOME: temp, ...runner, ...env }
    const { child, done } = warm
      ? { done: runWarm(path.resolve(PROJECT, bundle), cwd, whole) }
      : start(bundle, [], { cwd, env: { ...runner, ...env } })
    const result = done.then((ended) => {
      const outputs = Object.fromEntries(
        [...read(temp, 'output').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)].map(
          ([, name, , value]) => [name, value],
        ),
      )
      const report =
        outputs['report-file'] && JSON.parse(fs.readFileSync(outputs['report-file'], 'utf8'))
      return {
        ...ended,
        outputs,
        report,
        temp,
        summary: read(temp, 'summary'),
        log: ended.stdout + ended.stderr,
      }
    })
    return { child, result }
  }

  run(options = {}) {
    return this.launch({ warm: this.warm, ...options }).result
  }

  /** Runs the job `approve` for a comment or a review. */
  commentEvent(
    comment,
    { action = 'created', sender = comment.user.login, from, inputs = {} } = {},
  ) {
    const isReview = this.reviews.includes(comment)
    const about = isReview
      ? { review: { ...comment, state: comment.state.toLowerCase() } }
      : { comment, issue: { number: comment.pull, pull_request: {} } }
    const payload = {
      ...about,
      action,
      sender: { login: sender },
      changes: from && { body: { from } },
    }
    const event = isReview ? 'pull_request_review' : 'issue_comment'
    return this.run({ event, payload, inputs, checkout: false, cwd: folder() })
  }

  /** Someone comments, and the job `approve` runs. */
  command(login, body, options?) {
    return this.commentEvent(this.say(login, body), options)
  }
}

export async function hub(
  base: Files,
  head?: Files,
  { prefix = '', fork = false, shallow = false } = {},
) {
  const server = new Hub(base, prefix, shallow)
  await server.listen()
  open.push(server)
  if (head) server.openPull(head, { fork })
  return server
}

/** For tests of what the action decides and sends, which do not turn on how its process starts. */
export async function warmHub(...args: Parameters<typeof hub>) {
  return Object.assign(await hub(...args), { warm: true })
}
