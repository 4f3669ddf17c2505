// What the name of an attribute, a variable or a flag says about its value.

/**
 * - `all`: it and all below it are secrets, as the `data` of a Kubernetes Secret are.
 * - `secret`: it is one, as under `password` or `apiKey`.
 * - `likely`: it is one unless it is a number. `DB_PASSWORD_PROD` is, and `MAX_TOKENS` is not.
 * - `possible`: it is one if it looks generated. `primary_key` can be a key or a column.
 * - `reference`: it and all below it say where a secret is kept, as `secret_key_ref` does.
 * - `harmless`: it names or describes something, as `username` and `token_ttl` do.
 */
export type Hint = 'all' | 'secret' | 'likely' | 'possible' | 'reference' | 'harmless'

function setOf(words: string): Set<string> {
  return new Set(words.split(/\s+/))
}

/** Also as the end of a word, as in `PGPASSWORD`. */
const SECRET_WORD =
  /(?:passw(?:or)?d|passphrase|passcode|secret|token|credential|(?:api|access|private|secret|auth|master|license)key|connectionstring|connstr|requirepass)s?$|^(?:pass|pwd|pw|psk|creds|authorization)$/
/** With `key` after them, these name a secret. */
const KINDS_OF_KEY = setOf(
  `api access private secret signing license licence account master shared auth app application
   client admin write ingest integration routing session subscription hmac jwt encryption preshared`,
)
/** These name a secret only where the value looks like one. */
const DOUBTFUL_WORDS = setOf(
  'key keys auth license licence salt pepper seed dsn webhook hook sig signature cookie pat sas code',
)
/** Keys that are meant to be seen. */
const OPEN_KEYS = setOf(
  'public pub ssh authorized host kms s3 object partition hash range sort tag cache idempotency',
)
/** Before a secret's word, these make it a setting or a pointer: `existingSecret`, `http_tokens`. */
const SETTING_WORDS = setOf('existing pull http public')
/** Before `token`, these name a value that guards against a repeated or stale request. */
const KINDS_OF_OPEN_TOKEN = setOf('creation idempotency lock dkim')
/** As the last word, these name or describe something. */
const DESCRIBING_WORDS = setOf(
  `id ids arn arns name names version length type types url uri endpoint path file filename dir
   enabled required validity unit units ttl days seconds minutes hours policy algorithm mode source
   format prefix suffix status expiry expiration lifetime duration timeout count size method methods
   scope scopes audience issuer header provider store class kind namespace description usage spec
   user username login host hostname port engine database dbname db region location zone image
   repository tag group driver protocol level schedule action actions effect project env environment
   manager rotation policies expression`,
)

/** `AzureAd`, `client_secret` and `tokenTTL` as their words, in lower case and without numbers. */
function wordsOf(name: string): string[] {
  const words = name.match(/[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])/g) ?? []
  return words.map((word) => word.toLowerCase().replace(/(?<=\D\D)\d+$/, ''))
}

/** Says whose secret it is in `password_db` and `secrets = { db = … }`, though harmless alone. */
export function namesOwner(word: string): boolean {
  return /^(?:db|database|env|repository|store|login)$/.test(word)
}

function namesSecret(word: string, at: number, words: string[]): boolean {
  const previous = words[at - 1] ?? ''
  if (word === 'key' || word === 'keys') return KINDS_OF_KEY.has(previous)
  if (/^(?:strings?|str)$/.test(word)) return previous === 'connection' || previous === 'conn'
  // `proxy_pass` is nginx's word for a server.
  return SECRET_WORD.test(word) && !(word === 'pass' && previous === 'proxy')
}

function hintOfWords(words: string[]): Hint | undefined {
  const last = words.at(-1) ?? ''
  if (/^(?:refs?|references?|from|selector)$/.test(last)) return 'reference'
  // Whoever has a webhook's URL can use it.
  if (words.includes('webhook') && /^ur[li]$/.test(last)) return 'possible'
  const at = words.findLastIndex(namesSecret)

  if (DESCRIBING_WORDS.has(last) && !(at >= 0 && (last === 'user' || namesOwner(last)))) {
    return 'harmless'
  }
  if (at >= 0) return hintOfSecretWord(words, at)
  if (last.startsWith('key') && words.some((word) => OPEN_KEYS.has(word))) return 'harmless'
  return DOUBTFUL_WORDS.has(last) ? 'possible' : undefined
}

function hintOfSecretWord(words: string[], at: number): Hint {
  const word = words[at] ?? ''
  const previous = words[at - 1] ?? ''
  if (KINDS_OF_OPEN_TOKEN.has(previous) && word.startsWith('token')) return 'harmless'
  if (SETTING_WORDS.has(previous) && /^(?:secret|token)s?$/.test(word)) return 'possible'
  // An API's `authorization` is mostly the name of a scheme, such as `AWS_IAM`.
  const isCertain = at === words.length - 1 && word !== 'tokens' && word !== 'authorization'
  return isCertain ? 'secret' : 'likely'
}

function readName(name: string): Hint | undefined {
  // A Kubernetes annotation or an IAM condition starts with a domain, which says nothing.
  const own = name.replace(/^[\w.-]+\.(?:com|io|org|net|dev)[/:]/, '')
  return hintOfWords(wordsOf(own))
}

const LONGEST_NAME = 200
const MOST_REMEMBERED = 50_000
const remembered = new Map<string, Hint | null>()

/** A plan repeats a few hundred names millions of times, so the answers are remembered. */
export function hintOfName(name: string): Hint | undefined {
  const known = remembered.get(name)
  if (known !== undefined) return known ?? undefined
  const hint = readName(name.slice(-LONGEST_NAME))
  if (remembered.size >= MOST_REMEMBERED) remembered.clear()
  remembered.set(name, hint ?? null)
  return hint
}

/** Whether a hint speaks for a secret, however weakly. */
export function isSuspect(hint: Hint | undefined): boolean {
  return hint !== undefined && hint !== 'reference' && hint !== 'harmless'
}
