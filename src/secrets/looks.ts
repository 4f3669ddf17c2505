// What a value looks like by itself: a switch, a word, an id, or something that a machine made up.

const SETTING =
  /^(?:true|false|none|null|nil|yes|no|on|off|enabled?|disabled?|required|optional|default|auto|always|never)$/i
const ENVIRONMENT = /^(?:dev|development|test|qa|stage|staging|prod|production|latest)$/i
const REGION =
  /^(?:[a-z]{2}(?:-[a-z]{3,9}){1,2}-\d[a-z]?|(?:us|europe|asia|australia|me|africa|(?:north|south)america)-[a-z]{4,9}\d{1,2}(?:-[a-z])?)$/

/** A switch, such as `true` or `NONE`. It is no secret under any name. */
export function isSetting(value: string): boolean {
  return SETTING.test(value)
}

/** A number, a duration or a size: `1024`, `1h30m`, `512Mi`. */
export function isQuantity(value: string): boolean {
  return /^-?(?:\d{1,9}(?:\.\d{1,9})?|(?:\d{1,9}(?:m?s|[mhdw%]|[KMGT]i?B?)){1,3})$/.test(value)
}

/** So usual in any plan that an equal value elsewhere is no copy: `prod`, `2`, `us-east-1`. */
export function isCommon(value: string): boolean {
  return (
    isSetting(value) || ENVIRONMENT.test(value) || REGION.test(value) || /^\d{1,3}$/.test(value)
  )
}

/** One word, or a number such as a port: `postgres`, `5432`. */
export function isWord(value: string): boolean {
  return /^(?:[A-Za-z][a-z]{0,11}|\d{1,5})$/.test(value)
}

/** People switch between letters, digits and capitals seldom (`route53resolver`, `GetObject`). */
function isRandomRun(run: string): boolean {
  const switchesThrice = /\d\D+\d+\D|\D\d+\D+\d/.test(run)
  if (switchesThrice) return true
  const humps = run.match(/[a-z][A-Z]/g)?.length ?? 0
  if (humps >= 2 && /\d\D+\d|\D\d+\D/.test(run)) return true
  if (humps >= 3 && humps * 4 > run.length) return true
  return (
    /[a-z]{24}|[A-Z]{24}|\d{15}|[b-df-hj-np-tv-xz]{8}/.test(run) ||
    /[B-DF-HJ-NP-TV-XZ]{8}/.test(run)
  )
}

/** Whether some part of a text was made up by a machine, as in `7f3k2m9q` or `xQzRtaWb`. */
export function looksGenerated(text: string): boolean {
  return text.match(/[A-Za-z\d]{6,}/g)?.some(isRandomRun) ?? false
}

/**
 * One generated word of small letters, capitals and digits, as `random_password` makes. Hashes, UUIDs
 * and cloud ids have letters of one case, and a digest in base64 ends with `=`.
 */
export function looksLikePassword(value: string): boolean {
  if (value.length < 12 || value.length > 64 || /[\s/]|=$/.test(value)) return false
  const runs = value.match(/[A-Za-z\d]{10,}/g) ?? []
  return (
    runs.some(
      (run) => /\d/.test(run) && /[a-z][A-Z]|[A-Z]\d*[a-z]\d+[A-Z]/.test(run) && isRandomRun(run),
    ) && !isIdentifier(value)
  )
}

/** Words and numbers with the usual signs between them: `orders-prod`, `/ecs/app`, `db.t3.micro`. */
export function isWordy(value: string): boolean {
  return !/[^\w .,:/@*-]/.test(value) && !looksGenerated(value)
}

const LONGEST_IDENTIFIER = 2048
const IDENTIFIERS = [
  /^arn:aws[\w-]*:\S*$/,
  // An AWS id, such as `subnet-0a1b2c3d`.
  /^[a-z][a-z-]{0,15}-(?:[\da-f]{8}|0[\da-f]{16})$/,
  /^(?:\/subscriptions|projects)\/[\w./@()-]+$/,
  // An IP address or range, or a version.
  /^v?\d+(?:\.\d+){1,3}(?:\/\d+)?$/,
  /^sha\d+:[\da-f]+$/,
  // A host, with the path and tag of an image.
  /^[a-z\d.-]+\.(?:com|net|org|io|dev|internal|local)(?::\d+)?(?:\/[\w./-]+[:@][\w.:-]+)?$/,
  // A file. Its extension is tried first, which rules out most texts at once.
  /\.(?:zip|jar|gz|tgz|json|ya?ml|tfstate|pem|sh|js|py)$(?<=^[\w./-]+\.\w+)/,
]

/** Names a cloud object, a host or a file. It may look random, and gives access to nothing. */
export function isIdentifier(value: string): boolean {
  if (value.length > LONGEST_IDENTIFIER) return false
  if (/^(?:https?|s3|gs):\/\/[^@]*$/.test(value) && isWordy(value)) return true
  return IDENTIFIERS.some((pattern) => pattern.test(value))
}

const REFERENCE =
  /^(?:arn:aws|alias\/|projects\/[^/]+\/(?:secrets|locations)\/|\/subscriptions\/|https:\/\/[\w-]+\.vault\.azure\.net\/|@Microsoft\.KeyVault\(|\$\{[\w.:/ -]+\}$|\$\([\w./-]+(?:[ )]|$)|\$[A-Z_]+$|\{\{.*\}\}$|\*+$)/

/** Says where a secret is kept, as an ARN, `${DB_PASSWORD}` and `/run/secrets/db` do. */
export function isReference(value: string): boolean {
  return REFERENCE.test(value) || (/^\/[\w.-]+\//.test(value) && isWordy(value))
}
