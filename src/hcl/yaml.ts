// `yamldecode`. The engine follows parts of YAML 1.1, so it reads `no`, `010` and dates in a way of
// its own. What all versions of YAML agree on is exact here, and any other such word is unknown.
import { once } from '../common/collections'
import { asText, parseNumber } from './text'
import { isValueObject, markAsWritten, Unknown, type Value, type ValueObject } from './values'

const WORDS: [RegExp, Value][] = [
  [/^(?:true|True|TRUE|yes|Yes|YES|on|On|ON|y|Y)$/, true],
  [/^(?:false|False|FALSE|no|No|NO|off|Off|OFF|n|N)$/, false],
  [/^(?:null|Null|NULL|~|)$/, null],
]
const MAY_BE_NUMBER_OR_DATE =
  /^[-+]?(?:0[xob][\da-f_-]+|[\d_]*\.?[\d_]*(?:e[-+]?\d+)?|\.inf|\.nan)$|^\d{4}-\d\d?-\d\d?(?:$|[t ])/i
/** A plain `<<`, as opposed to one in quotes. */
const MERGE_KEY = new Unknown()

function plainScalar(text: string): Value {
  if (text === '<<') return MERGE_KEY
  const word = WORDS.find(([pattern]) => pattern.test(text))
  if (word) return word[1]
  if (!/\d|^[-+]?\./.test(text) || !MAY_BE_NUMBER_OR_DATE.test(text)) return text
  return (/^-?0\d/.test(text) ? undefined : parseNumber(text)) ?? new Unknown()
}

/** The engine lets a merge overwrite the keys before it, and takes no list of merges. */
function addPair(object: ValueObject, key: Value, value: Value): string {
  if (key === MERGE_KEY && isValueObject(value)) {
    Object.assign(object, value)
    return ''
  }
  const name = asText(key)
  if (name === undefined || name === '<<' || name === '__proto__') return 'the key is not known'
  object[name] = value
  return ''
}

let decode: ((text: string) => unknown) | undefined

export const loadYaml = once(async (): Promise<void> => {
  const { defineMappingTag, defineScalarTag, FAILSAFE_SCHEMA, load } = await import('js-yaml')
  const scalar = defineScalarTag('!plain', {
    implicit: true,
    resolve: plainScalar,
    identify: () => false,
  })
  const mapping = defineMappingTag<ValueObject>('tag:yaml.org,2002:map', {
    create: () => markAsWritten({}),
    addPair: (object, key, value) => addPair(object, key as Value, value as Value),
    // As in the engine, a key that comes twice has its last value.
    has: () => false,
    keys: Object.keys,
    get: (object, key) => object[String(key)],
    identify: () => false,
  })
  const schema = FAILSAFE_SCHEMA.withTags(scalar, mapping)
  decode = (text) => load(text, { schema, maxAliases: 1000 })
})

/** Undefined where it is not sure what the engine makes of the text. */
export function decodeYaml(text: string): Value | undefined {
  try {
    return decode?.(text) as Value | undefined
  } catch {
    return undefined
  }
}
