// Updates and creates that delete what is stored, or the means to recover it.
import { groupBy, once } from '../../common/collections'
import type { Json, JsonObject } from '../../plan/json'
import { type Change, stepsOf } from '../../plan/plan'
import { knowledgeOf, type TypeKnowledge } from '../../plan/resource-types'
import type { Part, Retention } from '../../plan/resource-types-format'
import type { PlannedStack } from '../planned-stack'
import { recoveryByName, retentionByName } from './conventions'
import { hasArgument } from './declared'
import { attributesOf, type Deletion, deletionsIn, widenedExpiries } from './expiry'
import type { Found } from './harm'
import { inSamePlace, linksOf, type Parents } from './parents'
import { settingsAt, shortened } from './retention'
import { attributeOf, holds, isUnknownAt, textsAt, valuesAt } from './values'

/** True for `true`, `Enabled` and `RDB`, and false for `Suspended` and `…_DISABLED`. */
function isOn(value: Json | undefined): boolean {
  if (typeof value !== 'string') return value === true
  return !/^$|disabled$|suspended|stopped|unspecified$|^(?:off|none|false|inactive|paused)$/i.test(
    value,
  )
}

/** A switch that stands in several blocks is lost when a block that stays turns it off, or all do. */
function switchedOff(before: JsonObject, after: JsonObject, path: string, name: string): Found[] {
  const now = settingsAt(after, path)
  const isLost = settingsAt(before, path).some(({ label, value }) => {
    const namesakes = now.filter((setting) => setting.label === label)
    return isOn(value) && !(namesakes.length > 0 ? namesakes : now).some((one) => isOn(one.value))
  })
  return isLost ? [{ path, effect: `switches ${name} off` }] : []
}

function droppedParts(before: JsonObject, after: JsonObject, path: string, part: Part): Found[] {
  // Neither BigQuery's columns nor Azure's regions mind case, and `West US` is `westus`.
  const plain = (name: string): string => name.toLowerCase().replaceAll(' ', '')
  const kept = new Set(textsAt(after, path).map(plain))
  const items = textsAt(before, path).filter((name) => !kept.has(plain(name)))
  if (items.length === 0 || !holds(part.while, after)) return []
  return [
    {
      path,
      effect: `drops ${items.length === 1 ? 'a' : 'more than one'} ${part.of} with its data`,
      items,
    },
  ]
}

const DROPS =
  /^\s*DROP\s+TABLE\b|^\s*ALTER\s+TABLE\s+\S+\s+(?:DROP\s+(?!CONSTRAINT|ROW\s|SYNONYM)|(?:ADD|REPLACE)\s+ROW\s+DELETION|(?:ADD|ALTER)\s+TTL)/i

function droppingStatements(before: JsonObject, after: JsonObject, path: string): Found[] {
  const run = new Set(textsAt(before, path))
  const items = textsAt(after, path).filter((sql) => !run.has(sql) && DROPS.test(sql))
  return items.length > 0 ? [{ path, effect: 'runs SQL that deletes data', items }] : []
}

/** What a path of a type stands for, by the table or else by its name. */
interface Meaning {
  retention?: Retention
  recovery?: string
}

export class DataLosses {
  private readonly meanings = new Map<string, Meaning>()
  /** The settings in the state, by their type and their parent's name. */
  private readonly settings = once(() =>
    groupBy(this.planned.plan.changes, (change) =>
      change.before && knowledgeOf(change.type)?.on ? keyOf(change, change.before) : undefined,
    ),
  )

  constructor(
    private readonly planned: PlannedStack,
    private readonly parents: Parents,
  ) {}

  /** `edited` are the paths at which an update differs. */
  ofUpdate(change: Change, edited: string[]): Found[] {
    const { type, before = {} } = change
    const row = knowledgeOf(type) ?? {}
    const expiries = row.expiry ?? this.expiryByName(change)
    const attributes = new Set(edited.map(attributeOf))
    const listed = listedPaths(row).filter((path) => attributes.has(attributeOf(path)))
    const isExpiryEdited = expiries.some(
      (expiry) => !attributes.isDisjointFrom(attributesOf(expiry)),
    )
    return [
      ...this.ofSettings(change, before, new Set([...listed, ...edited])),
      ...this.notKnownYet(change, row),
      ...(isExpiryEdited ? widenedExpiries(change, expiries, deletionsIn(before, expiries)) : []),
    ]
  }

  /** A setting that is created on an object which exists is, to that object, an update. */
  ofCreate(change: Change): Found[] {
    const row = knowledgeOf(change.type) ?? {}
    const isRelevant = row.expiry ?? row.keeps ?? row.recovery
    if (!isRelevant || !change.after || !this.parents.landsOnExisting(change)) return []
    // Under another address, or before its replacement, the same setting may be in force already.
    const namesakes = (this.settings().get(keyOf(change, change.after)) ?? []).filter((other) =>
      inSamePlace(other.before, change.after),
    )
    const parents = this.parents.of(change)
    const earlier = [...namesakes, ...parents].flatMap(deletionsInForce)
    return [
      ...this.ofSettings(
        change,
        namesakes[0]?.before ?? shownBy(parents[0], row),
        new Set(listedPaths(row)),
      ),
      ...widenedExpiries(change, row.expiry ?? [], earlier),
    ]
  }

  /** A setting that waits for the apply may turn out either way. One that is only computed stays. */
  private notKnownYet(change: Change, row: TypeKnowledge): Found[] {
    const isWritten = (path: string): boolean =>
      hasArgument(this.planned.head.configuration.block(stepsOf(change)), attributeOf(path))
    const effect = 'is not known until apply, and may then keep less'
    return listedPaths(row)
      .filter((path) => isUnknownAt(change, path) && isWritten(path))
      .map((path) => ({ path, effect, isUnsure: true }))
  }

  private ofSettings(change: Change, before: JsonObject, paths: Set<string>): Found[] {
    const { type, after = {} } = change
    const row = knowledgeOf(type)
    const found: Found[] = []
    for (const path of paths) {
      const { retention, recovery } = this.meaningOf(type, path)
      const part = row?.parts?.[path]
      if (retention) found.push(...shortened(before, after, path, retention))
      if (recovery) found.push(...switchedOff(before, after, path, recovery))
      if (part) found.push(...droppedParts(before, after, path, part))
      if (path === row?.statements) found.push(...droppingStatements(before, after, path))
    }
    return found.filter(({ path }) => !isUnknownAt(change, path))
  }

  private meaningOf(type: string, path: string): Meaning {
    return this.meanings.getOrInsertComputed(`${type} ${path}`, () => {
      const row = knowledgeOf(type)
      const listed = { retention: row?.keeps?.[path], recovery: row?.recovery?.[path] }
      const isInExpiry = path.startsWith('lifecycle_rule.') || isPartOfExpiry(row, path)
      if (listed.retention || listed.recovery || isInExpiry) return listed
      return {
        retention: retentionByName(type, row, path),
        recovery: recoveryByName(type, row, path),
      }
    })
  }

  /** Other providers' buckets copy the `lifecycle_rule` of an S3 bucket. */
  private expiryByName({ after }: Change): NonNullable<TypeKnowledge['expiry']> {
    return (after?.lifecycle_rule && knowledgeOf('aws_s3_bucket')?.expiry) || []
  }
}

function listedPaths({ keeps, recovery, parts }: TypeKnowledge): string[] {
  return [keeps, recovery, parts].flatMap((byPath) => Object.keys(byPath ?? {}))
}

function isPartOfExpiry(row: TypeKnowledge | undefined, path: string): boolean {
  return row?.expiry?.some(({ each }) => each && path.startsWith(`${each}.`)) ?? false
}

function keyOf(change: Change, values: JsonObject): string {
  const links = [...linksOf(change), 'collection', 'field']
  return JSON.stringify([change.type, ...links.map((name) => values[name])])
}

function deletionsInForce({ type, before }: Change): Deletion[] {
  return deletionsIn(before, knowledgeOf(type)?.expiry ?? [])
}

/** What a parent shows to be in force, such as a bucket's versioning, by the setting's own paths. */
function shownBy(parent: Change | undefined, { on }: TypeKnowledge): JsonObject {
  const paths = Object.entries(on?.shows ?? {})
  return Object.fromEntries(paths.map(([own, shown]) => [own, valuesAt(parent?.before, shown)[0]]))
}
