// Secrets that nothing marks, found in a text by what stands around them.
// Every repetition that can fail is bounded, so the time is linear in the length of the text.
import { findAssignments } from './assignments'
import { isReference, looksGenerated, looksLikePassword } from './looks'
import { type Span, spansOf } from './spans'
import { findTokens } from './tokens'

/** Places where anything but a reference such as `$PASSWORD` is a credential. */
const CREDENTIALS = [
  // `scheme://user:password@host`. People leave `/` and `@` in it unescaped, but `:443/` is a port.
  /:\/\/[^\s:/@]{0,200}:(?!\d{1,5}[/?,])(?<secret>[^\s"'<>]{1,300})@(?=[\w[/])/dg,
  // The Go driver for MySQL: `user:password@tcp(host)`.
  /(?<![\w.-])[\w.-]{1,64}:(?<secret>\S{1,200})@(?:tcp|unix)\(/dg,
  /\bjdbc:oracle:\w{1,10}:\w{1,64}\/(?<secret>[^\s@]{1,200})@/dg,
  /\/\/hooks\.slack\.com\/\w{1,20}\/(?<secret>[\w/@.~%=+-]+)/dg,
  /\b(?:ConvertTo-SecureString(?: -\w{1,20}){0,3}|net user \S{1,64}) ["']?(?<secret>[^\s"'/-][^\s"']*)/dgi,
  /\bhtpasswd -\w{0,5}b\w{0,5} \S{1,200} \S{1,64} ["']?(?<secret>[^\s"']+)/dg,
  /\bIDENTIFIED (?:WITH \w{1,40} )?BY ['"](?<secret>[^'"\n]+)/dgi,
  /\bcurl\b[^\n|]{0,300}? (?:-u|--user)[ =]?["']?[^\s:]{0,100}:(?<secret>[^\s"']+)/dg,
  /\b(?:mysql\w{0,10}|mariadb)\b[^\n|]{0,300}? -p["']?(?<secret>[^\s"']+)/dg,
  /\b(?:sshpass|login)\b[^\n|]{0,300}? -p ?["']?(?<secret>[^\s"']+)/dg,
  /\bredis-cli\b[^\n|]{0,300}? -a ["']?(?<secret>[^\s"']+)/dg,
  /\becho ["']?(?<secret>[^\s"']{1,300})["']? ?\|[^\n|]{0,200}(?:chpasswd|--password-stdin|--stdin)/dg,
]

/** Places where something that looks generated is a credential. */
const TOKEN_PLACES = [
  /:\/\/(?<secret>[^\s:/@]{8,300}):?@/dg,
  /(?:\/\/hooks\.[\w.-]{1,100}|\/(?:web)?hooks?(?:b2)?)\/(?<secret>[\w/@.~%=+-]+)/dg,
]

const AUTHORIZATION = /\b(?:Bearer|Basic) (?![a-z]+\b(?![\d=+/.-]))(?<secret>[\w.~+/=%-]{12,})/dg

/** Most strings of a plan are one name or one id, in which only a token could hide. */
const HAS_CONTEXT = /[\s=@>"']|hook/

/** Credentials in URLs, headers and well-known commands. */
export function findCredentials(text: string): Span[] {
  if (!HAS_CONTEXT.test(text)) return []
  const isToken = (found: string): boolean => looksGenerated(found) || /\w{20}/.test(found)
  const isLiteral = (found: string): boolean => !isReference(found)
  return [
    ...CREDENTIALS.flatMap((place) => spansOf(text, place, isLiteral)),
    ...TOKEN_PLACES.flatMap((place) => spansOf(text, place, isToken)),
    ...spansOf(text, AUTHORIZATION),
  ]
}

/** A word that looks like a password, as an argument or a value. A certificate's line is neither. */
function findPasswords(text: string): Span[] {
  return spansOf(text, /(?<=\S[ \t]{1,8}|["'=])[^\s"'=,;\\]{12,}/g, looksLikePassword)
}

/** All that looks like a secret in a text. The spans may overlap. */
export function findPatterns(text: string): Span[] {
  const tokens = findTokens(text)
  if (!HAS_CONTEXT.test(text)) return tokens
  return tokens.concat(findCredentials(text), findAssignments(text), findPasswords(text))
}
