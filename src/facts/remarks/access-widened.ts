// What a change opens to everyone. Only the change is looked at: what was open stays unmentioned.
import { once } from '../../common/collections'
import type { JsonObject } from '../../plan/json'
import type { Change, Plan } from '../../plan/plan'
import { kindOf, knowledgeOf, type TypeKnowledge } from '../../plan/resource-types'
import type { Ports } from '../../plan/resource-types-format'
import { isListOfPermissions, openingByName } from './conventions'
import type { Found } from './harm'
import {
  describeOpening,
  hasPrivateService,
  isWithin,
  openRanges,
  type PortRange,
} from './open-ports'
import { linksOf, type Parents } from './parents'
import { settingsAt } from './retention'
import { editedPaths, holds, isUnknownAt, textsAt } from './values'
import { gainedWildcards } from './wildcards'

type Opening = NonNullable<TypeKnowledge['opens']>[string]

/** What a path of a type can do to access, by the table or else by its name. */
interface Meaning {
  opening?: Opening
  isPermissions: boolean
  isPolicy: boolean
}

function documentsAt(values: JsonObject | undefined, path: string): string[] {
  return settingsAt(values, path)
    .map(({ value }) => value)
    .filter((value) => typeof value === 'string')
}

function isOpen(values: JsonObject | undefined, path: string, opening: Opening): boolean {
  return values !== undefined && holds({ [path]: opening.to, ...opening.while }, values)
}

export class WidenedAccess {
  private readonly meanings = new Map<string, Meaning>()
  private readonly ranges = new Map<JsonObject | undefined, PortRange[]>()
  /** The values of what the plan deletes. Whatever that had open is not opened by its successor. */
  private readonly deleted = once(() => {
    const byKey = new Map<string, (JsonObject | undefined)[]>()
    for (const change of this.plan.changes) {
      if (change.action !== 'delete') continue
      byKey.getOrInsert(successionKey(change, change.before), []).push(change.before)
    }
    return byKey
  })

  constructor(
    private readonly plan: Plan,
    private readonly parents: Parents,
  ) {}

  /** For an update or a replacement. `edited` are the paths at which it differs. */
  ofUpdate(change: Change, edited: string[]): Found[] {
    return this.openings(change, [change.before], edited)
  }

  /**
   * A rule, a member or a policy that is created on something which exists opens that. An object
   * that is all new was never closed, so only the gravest counts: SSH for everyone, or `*`.
   */
  ofCreate(change: Change): Found[] {
    const row = knowledgeOf(change.type)
    const mayBeGrave = row?.ports !== undefined || /_iam_\w*policy$/.test(change.type)
    if (!row?.on && !mayBeGrave) return []
    const isAddition = this.parents.landsOnExisting(change)
    if (!isAddition && !mayBeGrave) return []
    const predecessors = this.deleted().get(successionKey(change, change.after)) ?? []
    const shown = isAddition ? this.parents.of(change).map((parent) => parent.before) : []
    const earlier = shown.length > 0 ? predecessors.concat(shown) : predecessors
    if (isAddition) return this.openings(change, earlier, editedPaths(change))
    const wildcards = this.ofPath(change, earlier, 'policy').filter(({ items }) =>
      items?.includes('*'),
    )
    return [...this.ofPorts(change, earlier, true), ...wildcards]
  }

  private openings(change: Change, earlier: (JsonObject | undefined)[], edited: string[]): Found[] {
    const listed = Object.keys(knowledgeOf(change.type)?.opens ?? {})
    const paths = new Set([...listed, ...edited])
    if (paths.has('policy_data')) paths.add('policy_data.bindings.members')
    return [
      ...this.ofPorts(change, earlier, false),
      ...[...paths].flatMap((path) => this.ofPath(change, earlier, path)),
    ]
  }

  private ofPorts(change: Change, earlier: (JsonObject | undefined)[], isNew: boolean): Found[] {
    const { after = {} } = change
    const ports = knowledgeOf(change.type)?.ports
    if (!ports) return []
    const ranges = openRanges(after, ports).filter((range) => !isNew || hasPrivateService(range))
    if (ranges.length === 0) return []
    const open = earlier.flatMap((values) => this.rangesOf(values, ports))
    return ranges
      .filter((range) => !open.some((wider) => isWithin(range, wider)))
      .map((range) => describeOpening(range, ports, after))
  }

  /** Each of a group's new rules is compared with all of its old ones. */
  private rangesOf(values: JsonObject | undefined, ports: Ports): PortRange[] {
    return this.ranges.getOrInsertComputed(values, () => openRanges(values, ports))
  }

  private ofPath(change: Change, earlier: (JsonObject | undefined)[], path: string): Found[] {
    const { after } = change
    const { opening, isPermissions, isPolicy } = this.meaningOf(change.type, path)
    if (opening && isOpen(after, path, opening) && !isUnknownAt(change, path)) {
      // Where no value means open, a new object's silence opens nothing. Nor does a new default.
      const wasClosed = change.before
        ? wasSet(change.before, path, opening)
        : !opening.to.includes(null)
      const isOpened = wasClosed && !earlier.some((values) => isOpen(values, path, opening))
      return isOpened ? [{ path, effect: 'opens it to everyone' }] : []
    }
    const hasStar = (values: JsonObject | undefined): boolean => textsAt(values, path).includes('*')
    if (isPermissions && hasStar(after) && !earlier.some(hasStar))
      return [{ path, effect: 'gains a wildcard', items: ['*'] }]
    if (!isPolicy) return []
    const documents = (): string[] => earlier.flatMap((values) => documentsAt(values, path))
    return gainedWildcards(path, documents, documentsAt(after, path))
  }

  private meaningOf(type: string, path: string): Meaning {
    return this.meanings.getOrInsertComputed(`${type} ${path}`, () => {
      const row = knowledgeOf(type)
      const to = openingByName(row, path)
      return {
        opening: row?.opens?.[path] ?? (to.length > 0 ? { to } : undefined),
        isPermissions: isListOfPermissions(path),
        // A service control policy only sets bounds, and grants nothing.
        isPolicy: /polic/.test(path) && !type.startsWith('aws_organizations_'),
      }
    })
  }
}

/** A switch that the state lacks is one that a newer provider has added, with its default. */
function wasSet(before: JsonObject, path: string, { to }: Opening): boolean {
  const isSwitch = to.some((value) => typeof value === 'boolean')
  return !isSwitch || textsAt(before, path).length > 0
}

/** Equal for an object that is deleted and one that is created in its place. */
function successionKey(change: Change, values: JsonObject | undefined): string {
  const { on, names = [] } = knowledgeOf(change.type) ?? {}
  const telling = on ? linksOf(change) : names.slice(-1)
  return JSON.stringify([kindOf(change.type), ...telling.map((name) => values?.[name])])
}
