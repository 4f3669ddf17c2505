// What a reader could see of a plan's values, without the cost of a whole report.
import { gzipSync } from 'node:zlib'
import { readPlan } from '../../src/plan/read'
import { Concealer } from '../../src/secrets/conceal'
import { Secrets } from '../../src/secrets/secrets'
import { planOf } from '../support/plans'

export const base64 = (text) => Buffer.from(text).toString('base64')
export const gzip = (text) => gzipSync(text).toString('base64')

/** As the cloudinit provider writes it. */
export const mime = (content) =>
  [
    'Content-Type: multipart/mixed; boundary="MIMEBOUNDARY"\nMIME-Version: 1.0\r\n',
    '--MIMEBOUNDARY',
    'Content-Transfer-Encoding: 7bit',
    'Content-Type: text/plain',
    'Mime-Version: 1.0\r\n',
    content,
    '--MIMEBOUNDARY--\r\n',
  ].join('\r\n')

/** The concealed sides of the last change. */
export function sidesOf(changes, rest = {}, { environment = {}, showValues = true } = {}) {
  const plan = readPlan(planOf(changes, rest))
  const secrets = new Secrets()
  secrets.learnFromEnvironment(environment)
  secrets.learnFromPlan(plan)
  return new Concealer(secrets, showValues).sides(plan.byAddress.get(changes.at(-1).address))
}

/** A value in each form that a diff can ask for: as structure, and as the lines that were written. */
export function everyView(value) {
  const { shape } = value
  const parts = {
    list: () => shape.items,
    map: () => [...shape.entries.values()].map((entry) => entry.value),
    encoded: () => [shape.content],
  }[shape.kind]
  const lines = value.lines?.map((line) => line.text) ?? []
  return [String(value), ...lines, ...(parts?.() ?? []).map(everyView)].join('\n')
}

/** The rest of a plan in which `value` is that of a sensitive variable. */
export const sensitiveVariable = (value, name = 'v') => ({
  variables: { [name]: { value } },
  configuration: { root_module: { variables: { [name]: { sensitive: true } } } },
})
