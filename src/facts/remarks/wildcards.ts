// Wildcards that a policy document gains.
import { child, isObject, type Json } from '../../plan/json'
import type { Found } from './harm'
import { textsAt, valuesAt } from './values'

/**
 * Spares parsing the many documents whose only `*` is in a resource. It looks back from each `*`,
 * which is several times as fast as trying each quote.
 */
const WILDCARD =
  /\*(?<=(?:"[\w-]+:(?!Get|List|Describe)\w*|(?:"(?:Action|Principal|AWS)"\s*:|[[,])\s*")\*)/

/** `s3:Get*` is how a policy says "may read". */
const ONLY_READS =
  /:(?:Get|List|Describe|BatchGet|View|Search|Lookup|Read|Select|Query|Scan)\w*\*$/i

/** Conditions on how a request is made leave it open who makes it. */
const SAYS_NOTHING_OF_WHO = /^(?:aws:SecureTransport|s3:TlsVersion|s3:x-amz-[\w-]+|s3:prefix)$/i

interface Wildcards {
  actions: string[]
  /** The actions that are allowed to anybody. */
  toEveryone: string[]
}

function isForEveryone(statement: Json): boolean {
  const isAnybody =
    textsAt(statement, ['Principal', 'Principal.AWS']).includes('*') ||
    child(statement, 'NotPrincipal') !== undefined
  const keys = valuesAt(statement, 'Condition')
    .flatMap((condition) => (isObject(condition) ? Object.values(condition) : []))
    .flatMap((test) => (isObject(test) ? Object.keys(test) : []))
  return isAnybody && keys.every((key) => SAYS_NOTHING_OF_WHO.test(key))
}

/** `NotAction` allows all but what it names. */
function actionsOf(statement: Json): string[] {
  return child(statement, 'NotAction') === undefined ? textsAt(statement, 'Action') : ['*']
}

/** Runs on every statement of every edited policy, so it spares the slower walks by path. */
function mayMatter(statement: Json): boolean {
  if (!isObject(statement) || statement.Effect !== 'Allow') return false
  const { Action, NotAction, Principal, NotPrincipal } = statement
  return (Principal ?? NotPrincipal ?? NotAction) !== undefined || String(Action).includes('*')
}

function wildcardsIn(documents: string[]): Wildcards {
  const allowing = documents
    .filter((document) => WILDCARD.test(document) || document.includes('Not'))
    .flatMap((document) => valuesAt(document, 'Statement').filter(mayMatter))
  const isWildcard = (action: string): boolean => action.includes('*') && !ONLY_READS.test(action)
  return {
    actions: allowing.flatMap(actionsOf).filter(isWildcard),
    toEveryone: allowing.filter(isForEveryone).flatMap(actionsOf),
  }
}

function gained(now: string[], earlier: string[]): string[] {
  const covers = (old: string, action: string): boolean =>
    old === action || (old.endsWith('*') && action.startsWith(old.slice(0, -1)))
  const had = earlier.map((action) => action.toLowerCase())
  return now.filter((action) => !had.some((old) => covers(old, action.toLowerCase())))
}

/** A Vault policy's paths that are nothing but a wildcard, unless they deny. */
function wildPaths(documents: string[]): string[] {
  return documents
    .flatMap((document) => [
      ...document.matchAll(/^[ \t]*path\s+"(\*|\+\/\*|sys\/\*)"\s*\{([^}]*)/gm),
    ])
    .filter(([, , body]) => !body?.includes('"deny"'))
    .map(([, path]) => path ?? '')
}

/** Compares the texts at one path, most of which are no policy at all. */
export function gainedWildcards(
  path: string,
  readBefore: () => string[],
  after: string[],
): Found[] {
  const [now, paths] = [
    wildcardsIn(after),
    wildPaths(after.filter((one) => one.includes('path "'))),
  ]
  if (now.actions.length + now.toEveryone.length + paths.length === 0) return []
  const before = readBefore()
  const earlier = wildcardsIn(before)
  const found: Found[] = [
    { path, effect: 'lets everyone in', items: gained(now.toEveryone, earlier.toEveryone) },
    { path, effect: 'gains a wildcard action', items: gained(now.actions, earlier.actions) },
    { path, effect: 'gains a wildcard path', items: gained(paths, wildPaths(before)) },
  ]
  return found.filter(({ items }) => items?.length)
}
