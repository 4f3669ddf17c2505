// The part of GitHub's API that planward uses, on loopback, with its limits and with faults on demand.
import { createServer } from 'node:http'
import { git } from './folders'

export const LOGINS = {
  'workflow-token': 'github-actions[bot]',
  'app-token': 'review-app[bot]',
  'personal-token': 'maintainer',
}

/** Spares the tests the pause before a repeat. */
const AT_ONCE = { 'retry-after': '0' }

class Refusal extends Error {
  constructor(
    readonly status,
    message,
  ) {
    super(message)
  }
}
const refuse = (status, message) => {
  throw new Refusal(status, message)
}

export class GitHubServer {
  pulls = []
  comments = []
  reviews = []
  reviewComments = []
  writers = ['author', 'maintainer', 'colleague']
  /** Members by team. Only an App's token can read them. */
  teams = { platform: ['maintainer'] }
  reactions = []
  statuses = []
  runs = []
  reruns = []
  jobs = ['review']
  requests = []
  /**
   * `{ route, skip, times, status, headers, message, cut, afterWrite, first }`. `route` is matched
   * against `METHOD /path`, and the first `skip` matches go through.
   */
  faults = []
  readOnly = false
  url = ''
  private ticks = 0
  private readonly server = createServer((request, response) => void this.serve(request, response))

  constructor(
    readonly origin,
    readonly prefix = '',
  ) {}

  async listen() {
    await new Promise<void>((ready) => this.server.listen(0, '127.0.0.1', ready))
    this.url = `http://127.0.0.1:${this.server.address().port}`
  }

  close() {
    this.server.closeAllConnections()
    this.server.close()
  }

  private stamp() {
    return new Date(Date.UTC(2027, 0, 1, 0, 0, ++this.ticks)).toISOString()
  }

  say(login, body, pull = this.pulls.at(-1).number, list = this.comments) {
    const [time, id] = [this.stamp(), this.ticks]
    list.push({
      id,
      node_id: `C${id}`,
      pull,
      body,
      editors: [],
      user: { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' },
      created_at: time,
      updated_at: time,
    })
    return list.at(-1)
  }

  review(login, body, state = 'APPROVED') {
    const review = this.say(login, body, undefined, this.reviews)
    return Object.assign(review, { state, created_at: undefined, updated_at: undefined })
  }

  edit(comment, login, body) {
    return Object.assign(comment, {
      body,
      editors: [login, ...comment.editors],
      updated_at: this.stamp(),
    })
  }

  private team({ login }, slug, member) {
    const members = (login === LOGINS['app-token'] && this.teams[slug]) || refuse(404, 'Not Found')
    if (!member) return { slug }
    return members.includes(member) ? { state: 'active' } : refuse(404, 'Not Found')
  }

  private filesOf(pull) {
    const diff = git(
      this.origin.root,
      'diff',
      '--no-renames',
      `${pull.base.sha}...${pull.head.sha}`,
    )
    return diff
      .split(/^diff --git a\//m)
      .slice(1)
      .map((part) => ({ filename: part.split(' ')[0], patch: /^@@[^]*/m.exec(part)?.[0] }))
  }

  private suggest({ login, body }, number) {
    const patch =
      this.filesOf(this.pull(number)).find(({ filename }) => filename === body.path)?.patch ?? ''
    const isInDiff = [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].some(
      ([, start, length = 1]) => body.line >= +start && body.line < +start + +length,
    )
    if (!isInDiff) refuse(422, 'line must be part of the diff')
    return Object.assign(this.say(login, body.body, +number, this.reviewComments), body)
  }

  private pull = (number) =>
    this.pulls.find((pull) => pull.number === +number) ?? refuse(404, 'Not Found')
  private find = (list, id) => list.find((item) => item.id === +id) ?? refuse(404, 'Not Found')
  private remove = (list, id) => void list.splice(list.indexOf(this.find(list, id)), 1)
  private fitting = (text) =>
    Buffer.byteLength(text) > 65_536 ? refuse(422, 'Body is too long') : text

  private rerun(id, kind) {
    const run = this.find(this.runs, id)
    if (run.status !== 'completed') refuse(403, 'This workflow is already running')
    this.reruns.push(kind)
    return Object.assign(run, { status: 'queued', run_attempt: run.run_attempt + 1 })
  }

  private readonly routes = {
    'GET /pulls/(\\d+)': (_, number) => this.pull(number),
    'GET /pulls/(\\d+)/files': (_, number) => this.filesOf(this.pull(number)),
    'GET /pulls/(\\d+)/reviews': (_, number) => this.reviews.filter(({ pull }) => pull === +number),
    'GET /pulls/(\\d+)/comments': (_, number) =>
      this.reviewComments.filter(({ pull }) => pull === +number),
    'POST /pulls/(\\d+)/comments': (call, number) => this.suggest(call, number),
    'DELETE /pulls/comments/(\\d+)': (_, id) => this.remove(this.reviewComments, id),
    'GET /issues/(\\d+)/comments': (_, number) =>
      this.comments.filter(({ pull }) => pull === +number),
    'POST /issues/(\\d+)/comments': ({ login, body }, number) =>
      this.say(login, this.fitting(body.body), +number),
    'PATCH /issues/comments/(\\d+)': ({ login, body }, id) =>
      this.edit(this.find(this.comments, id), login, this.fitting(body.body)),
    'DELETE /issues/comments/(\\d+)': (_, id) => this.remove(this.comments, id),
    'POST /issues/comments/(\\d+)/reactions': ({ body }) => this.reactions.push(body.content),
    'GET /collaborators/([^/]+)/permission': (_, login) => ({
      permission: this.writers.includes(login) ? 'write' : 'read',
    }),
    'POST /statuses/(\\w+)': ({ body }, sha) =>
      body.description.length > 140
        ? refuse(422, 'Description is too long')
        : this.statuses.push({ ...body, sha }),
    'GET /commits/(\\w+)/statuses': (_, sha) =>
      this.statuses.filter((one) => one.sha === sha).toReversed(),
    'GET /commits/(\\w+)/pulls': (_, sha) =>
      this.pulls.filter((pull) => pull.merged_at && pull.merge_commit_sha === sha),
    'GET /contents/(.+)': ({ query }, file) => {
      const text =
        this.origin.fileAt(query.get('ref'), decodeURIComponent(file)) ?? refuse(404, 'Not Found')
      return { encoding: 'base64', content: Buffer.from(text).toString('base64') }
    },
    'GET /actions/runs': ({ query }) => ({
      workflow_runs: this.runs.filter((run) => run.head_sha === query.get('head_sha')),
    }),
    'GET /actions/runs/(\\d+)': (_, id) => this.find(this.runs, id),
    'GET /actions/runs/(\\d+)/jobs': (_, run) => ({
      total_count: this.jobs.length,
      jobs: this.jobs.map((name, at) => ({ id: run * 10 + at, name })),
    }),
    'POST /actions/runs/(\\d+)/(rerun|rerun-failed-jobs)': (_, id, kind) => this.rerun(id, kind),
    'POST /actions/jobs/(\\d+)(\\d)/rerun': (_, id, at) => this.rerun(id, `job ${this.jobs[at]}`),
  }

  private graphql({ login, body: { query, variables } }) {
    if (query.includes('viewer')) return { data: { viewer: { login } } }
    if (query.includes('addReaction')) return { data: this.reactions.push(variables.content) }
    const node = (id) => {
      const editors = [...this.comments, ...this.reviews]
        .find((comment) => comment.node_id === id)
        .editors.map((editor) => ({ editor: { login: editor.replace('[bot]', '') } }))
      return { id, ...editors[0], userContentEdits: { totalCount: editors.length, nodes: editors } }
    }
    return { data: { nodes: variables.ids.map(node) } }
  }

  private answer(call) {
    if (!call.login) refuse(401, 'Bad credentials')
    if (call.route === `POST ${this.prefix && '/api'}/graphql`) return this.graphql(call)
    const team = /^GET \/orgs\/acme\/teams\/(\w+)(?:\/memberships\/(\w+))?$/.exec(call.route)
    if (team) return this.team(call, team[1], team[2])
    if (this.readOnly && !call.route.startsWith('GET'))
      refuse(403, 'Resource not accessible by integration')
    for (const [pattern, handler] of Object.entries(this.routes)) {
      const match = new RegExp(
        `^${pattern.replace(' ', ` ${this.prefix}/repos/acme/infra`)}$`,
      ).exec(call.route)
      if (match) return handler(call, ...match.slice(1))
    }
    return refuse(404, `No route for ${call.route}`)
  }

  private async serve(request, response) {
    const address = new URL(request.url, this.url)
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}')
    const call = {
      route: `${request.method} ${address.pathname}`,
      query: address.searchParams,
      body,
      login: LOGINS[request.headers.authorization?.split(' ')[1]],
    }
    this.requests.push(call.route)
    const fault = this.faults.find(
      (one) =>
        one.route.test(call.route) && !(one.skip-- > 0) && (one.times ??= 1) > 0 && one.times--,
    )
    await fault?.first?.()
    const send = (status, value, headers = {}) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(value ?? {}))
    try {
      const result =
        (fault?.status || fault?.cut) && !fault.afterWrite ? undefined : this.answer(call)
      if (fault?.cut) return response.destroy()
      if (fault?.status)
        return send(
          fault.status,
          { message: fault.message ?? 'Server Error' },
          fault.headers ?? AT_ONCE,
        )
      if (!Array.isArray(result)) return send(200, result)
      const [size, page] = [
        Number(call.query.get('per_page') ?? 30),
        Number(call.query.get('page') ?? 1),
      ]
      address.searchParams.set('page', String(page + 1))
      return send(
        200,
        result.slice((page - 1) * size, page * size),
        page * size < result.length ? { link: `<${address}>; rel="next"` } : {},
      )
    } catch (error) {
      return send(error.status ?? 500, { message: error.message })
    }
  }
}
