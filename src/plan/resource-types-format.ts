// What a row of resource-types.json can say about a type.
//
// A path is names joined by dots, without indexes: `rule.expiration.days` means that attribute in
// every `rule`. It also leads into a string that holds JSON, as in `policy_data.bindings.role`.
// A path in `keeps` may also end in a text of `name = value` lines.

/** One path, or several that mean the same thing. */
export type Paths = string | string[]

/** Holds when each path has one of the listed values. `null` stands for an unset attribute. */
export type Condition = Record<string, (string | number | boolean | null)[]>

export interface TypeKnowledge {
  /** Another type for the same real object, whose row also holds for this one. */
  is?: string
  /** A type for another kind of object, whose row also holds for this one. */
  like?: string
  /** `identity` is no data, but cannot be made again as it was: an IP address, a random suffix. */
  holds?: 'data' | 'secret' | 'identity' | 'nothing'
  /** What is gone for good when the object is destroyed: "every object". */
  loses?: string
  /** Whether losing it is routine: always, or only when it is replaced. */
  throwAway?: 'always' | 'replace'
  /** The attributes that together name one real object. */
  names?: string[]
  /** A second object with the same names is refused. Otherwise it overwrites the first. */
  uniqueName?: boolean
  /** Its id is that of an object of which it manages only a share, so equal ids mean nothing. */
  sharesId?: boolean
  /** Its destroy only drops it from the state, and leaves the real object as it is. */
  staysOnDestroy?: boolean
  /** The object that it is a setting or a part of. */
  on?: Parent
  /** The attributes that force a replacement which is only an edit, as a rule's port does. */
  edits?: string[]
  /** Lists that force such a replacement as long as they only grow, as a rule's addresses do. */
  grows?: string[]

  /** Numbers and durations that say how much is kept, by path. */
  keeps?: Record<string, Retention>
  /** Switches that make a recovery possible, by path, with their names: "versioning". */
  recovery?: Record<string, string>
  /** Lists whose items take data along when they leave, by the path of an item's name. */
  parts?: Record<string, Part>
  /** A list of SQL statements, of which the provider runs the new ones. */
  statements?: string
  expiry?: Expiry[]

  grants?: Grants[]
  ports?: Ports
  /** Values that open the object to everyone, by path. */
  opens?: Record<string, { to: (string | boolean | null)[]; while?: Condition }>
  /** Paths that the conventions of naming would misread, with all that is below them. */
  ignores?: string[]
}

export interface Parent {
  /** The attribute that names it. If absent, whichever names something other than a grant. */
  by?: string
  /** If absent, the type up to its `_iam_`. */
  type?: string
  /** It is a setting of something else only while this holds. */
  when?: Condition
  /** Where the parent shows what is in force until this setting is made, by the setting's path. */
  shows?: Record<string, string>
}

export interface Part {
  /** What an item is: "column". */
  of: string
  /** It holds data only while this holds of the resource, so not in a view. */
  while?: Condition
}

export type TimeUnit =
  'ms' | 'seconds' | 'minutes' | 'hours' | 'days' | 'weeks' | 'months' | 'years'

export interface Retention {
  /** What is kept: "log events". */
  of: string
  /** What a bare number means, where the attribute's name does not say. */
  unit?: TimeUnit | 'newest' | 'first' | 'timestamp'
  /** What 0 means, if not that nothing is kept. A negative number always means for ever. */
  zero?: 'forever' | number
  /** What no value means, if not the same as 0: `forever`, `unknown`, or the provider's default. */
  unset?: number | string
  /** It deletes nothing unless this holds after the change. */
  while?: Condition
}

/**
 * What narrows a rule of expiry. Two of one kind are told apart by a suffix: `age:custom`.
 * `age`, `newest`, `date` and `larger` narrow as they grow, and `smaller` and `until` as they shrink.
 */
export type Limit =
  | 'age'
  | 'newest'
  | 'date'
  | 'larger'
  | 'smaller'
  | 'until'
  | 'prefix'
  | 'suffix'
  | 'tags'
  | 'oneOf'

/** Rules that delete what is stored, such as a bucket's lifecycle rules. */
export interface Expiry {
  /** What they delete: "old versions". */
  of: string
  /** The list of rules. If absent, the resource is the one rule. */
  each?: string
  /** What must hold of a rule. */
  when?: Condition
  /** What must hold of the resource. */
  while?: Condition
  /** A rule deletes only if it sets one of these. If absent, every rule does. */
  after?: Record<string, Paths>
  /** What narrows a rule further. */
  only?: Record<string, Paths>
  /** What a bare number in an `age` means, if not days. */
  unit?: TimeUnit
}

/** The entries that a resource puts into a list of who may do what. */
export interface Grants {
  /** Types that write to the same list share this name. If absent, the type up to its `_iam_`. */
  list?: string
  /** Together, the object that the list belongs to. If absent, the row's parent where it has one. */
  on?: string[]
  /** The blocks that `who` and `what` are read from. If absent, the resource itself. */
  each?: string
  when?: Condition
  who: Paths
  /** Together, what is granted: a protocol and two ports, or a role and its condition. */
  what?: string[]
  /** Set if it removes every entry that it does not declare and that agrees with it in these. */
  owns?: ('on' | 'who' | 'what')[]
  /** It owns the list only while this holds. */
  while?: Condition
  /** How bad creating it is where nothing shows the list's entries, if not a warning. */
  unseen?: 'error' | 'nothing'
}

/** Firewall rules that let traffic in. */
export interface Ports {
  each?: string
  when?: Condition
  /** Where the traffic may come from. */
  from: string[]
  /** The blocks within a rule that hold the protocol and the ports. If absent, the rule itself. */
  allows?: string
  protocol: string
  /** The first and the last port. */
  between?: [string, string]
  /** Ports written as `22` or `8000-8080`. */
  ranges?: string[]
}
