// Secrets that can be told by their format alone, such as a GitHub token or a private key.
import { once } from '../common/collections'
import { isIdentifier, looksGenerated } from './looks'
import { type Span, spansOf, textsOf } from './spans'

/** What secretlint lacks, or finds only at one exact length. */
const FORMATS = new RegExp(
  [
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,20}-----[^]*?(?:-----END [A-Z ]{1,50}-----|$)/,
    // The same without its first and last line: OpenSSH, RSA and elliptic curves.
    /\b(?:b3BlbnNzaC1rZXktdjE|MII[\w+/]{3}IBA[AD]|MHcCAQEE|MIG[\w+/]AgE[AB][MB]|MC4CAQAw)[\w+/=]{16,}(?:\s{1,40}[\w+/=]{16,})*/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_(?:live|test)_|sk-ant-|sk-proj-|hv[sb]\.|dop_v1_|GOCSPX-|AGE-SECRET-KEY-)[\w-]{16,}/,
    /\bAIza[\w-]{35}/,
    // A Telegram bot's token.
    /(?<!\d)\d{8,10}:(?=[\w-]{0,34}[A-Z])[\w-]{35}(?![\w-])/,
    /\b\w{14}\.atlasv1\.[\w-]{20,}/,
    // A JSON Web Token, and a password's hash as in /etc/shadow.
    /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
    /\$(?:[156y]|2[aby]|apr1|argon2id?)\$[\w./$=,+]{16,}/,
  ]
    .map((format) => format.source)
    .join('|'),
  'g',
)

/** As much of a secretlint rule as is needed to ask it about a word. */
interface Rule {
  meta: { type: string }
  create(context: object, options: object): { file(source: object): unknown }
}

/** Secretlint's own runner is asynchronous and made for files, so its rules are called directly. */
const secretlint = once(() => {
  // Most reviews show no word that could be a token, and never load it.
  const { rules } = require('@secretlint/secretlint-rule-preset-recommend') as { rules: Rule[] }
  let reports = 0
  const context = { createTranslator: () => () => '', report: () => reports++ }
  const scanners = rules
    .filter((rule) => rule.meta.type === 'scanner')
    .map((rule) => rule.create(context, {}))
  return (content: string): boolean => {
    reports = 0
    for (const scanner of scanners) scanner.file({ content, ext: '' })
    return reports > 0
  }
})

const LONGEST_TOKEN = 2000

/** Most vendors make a token from a short prefix and a long random part, so new ones look alike. */
function hasTokenShape(word: string): boolean {
  const random = /^(?:[a-z\d]{2,10}_){1,3}([A-Za-z\d]{30,})$/.exec(word)?.[1] ?? ''
  return /[a-z]/.test(random) && /[A-Z]/.test(random) && /\d/.test(random)
}

function mayBeToken(word: string): boolean {
  const isHashOrUuid = /^[\da-f-]+$/i.test(word)
  if (word.length > LONGEST_TOKEN || isHashOrUuid) return false
  return looksGenerated(word) && !isIdentifier(word)
}

export function findTokens(text: string): Span[] {
  // Two vendors' tokens have base64 after their prefix.
  const words = /(?<![\w.-])(?:(?:glc|ops)_[\w+/=]{24,}|[\w.-]{23,}[\w-])/g
  const candidates = spansOf(text, words, mayBeToken)
  const found = spansOf(text, FORMATS)
  if (candidates.length === 0) return found
  // Each question to secretlint is slow, and base64 has thousands of such words. One clears them all.
  const hasKnownFormat = secretlint()(textsOf(text, candidates).join('\n'))
  const isToken = (word: string): boolean =>
    hasTokenShape(word) || (hasKnownFormat && secretlint()(word))
  return found.concat(candidates.filter(({ start, end }) => isToken(text.slice(start, end))))
}
