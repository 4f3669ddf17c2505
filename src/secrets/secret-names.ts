// What looks like a secret although nothing marks it.

const SECRET_WORD = String.raw`(?:passw(?:or)?d|passphrase|pwd|secret|token|credentials?|authorization|(?:api|access|private|secret|signing|licen[cs]e|account|master|shared|auth)[_-]?key|connection[_-]?string|conn[_-]?str)`
const SECRET_NAME = new RegExp(SECRET_WORD, 'i')
/** Names for where a secret is kept or how it is handled, and not for the secret. */
const ABOUT_A_SECRET =
  /(?:[_.-](?:ids?|arns?|names?|version|length|type|url|uri|endpoint|path|file|ref|enabled|required|validity|units?|ttl|days|policy|algorithm|mode|source|format|prefix|status)|(?:Ids?|Arns?|Name|Ref|Type|Url|Path)|^http_tokens|secretsmanager.*|:.*)$/

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name)
}

/** Words that stand under a secret's name as a setting, and would blank out half a report if they were hidden everywhere. */
export function isSetting(value: string): boolean {
  return /^(?:true|false|none|null|yes|no|on|off|enabled?|disabled?|required|optional|default|arn:aws\S*)$/i.test(
    value,
  )
}

const TOKENS = [
  /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[^]*?(?:-----END [A-Z ]*-----|$)/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_(?:live|test)_|sk-ant-|sk-proj-|hv[sb]\.|npm_|dop_v1_)[\w-]{16,}/,
  /\bAIza[\w-]{35}/,
  /\b\w{14}\.atlasv1\.[\w-]{20,}/,
  /\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]*/,
  /(?<=hooks\.slack\.com\/services\/)[\w/]+/,
]
const TOKEN = new RegExp(TOKENS.map((pattern) => pattern.source).join('|'), 'g')
const IN_ADDRESS_OR_HEADER =
  /(:\/\/[^\s:/@]{0,200}:)([^\s/@]{1,500})(?=@)|(\b(?:Bearer|Basic) |[?&](?:sig|X-Amz-Signature)=)([\w.~+/=%-]{12,})/g
const ASSIGNMENT = new RegExp(
  String.raw`(${SECRET_WORD}[\w.-]{0,60})(\\?["']?[ \t]{0,40}(?:=|: |:(?=\\?["']))[ \t]{0,40})(\\?"[^"\n]+"|'[^'\n]+'|[^\s"';&,]+)`,
  'gi',
)

export function hideTokens(text: string, hide: (secret: string) => string): string {
  return text.replace(TOKEN, hide)
}

/** Hides well-known token formats, credentials in URLs and headers, and `PASSWORD=…` in scripts and settings. */
export function hidePatterns(text: string, hide: (secret: string) => string): string {
  return hideTokens(text, hide)
    .replace(
      IN_ADDRESS_OR_HEADER,
      (_, user, password, scheme, token) => (user ?? scheme) + hide(password ?? token),
    )
    .replace(ASSIGNMENT, (whole, name, sign, value) =>
      isSecretName(name) && !isSetting(value) ? name + sign + hide(value) : whole,
    )
}
