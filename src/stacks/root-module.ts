// What a root module needs from outside: backend settings, variables and a workspace.
import { once } from '../common/collections'
import { join } from '../common/paths'
import type { Tree } from '../git/tree'
import {
  backendOf,
  blocksOf,
  MODULE_FILE,
  type ModuleSource,
  parseFile,
  readModule,
} from '../hcl/module'
import { blockOf, type Body, literalOf } from '../hcl/syntax'
import { varFilesOf } from '../hcl/variables'
import { identifyingSettings } from './state'

/** A `backend` or `cloud` block as it is written. */
export interface DeclaredBackend {
  type: string
  /** The names of the settings that it gives. */
  given: Set<string>
  /** OpenTofu lets variables choose the state, as in `key = "${var.stage}.tfstate"`. */
  usesVariables: boolean
  /** `one` for `http` and for HCP's `name`, `several` for HCP's `tags` and `prefix`. */
  workspaces: 'one' | 'several' | 'any'
}

/** `bucket = ""` stands for a setting that `init` is given. */
function settingsIn(body: Body): string[] {
  const isGiven = (name: string): boolean => body.attributes.get(name)?.text.trim() !== '""'
  return [...body.attributes.keys().filter(isGiven), ...body.blocks.map((block) => block.type)]
}

/** The names that a var-file or a backend file gives values to. */
export function namesSetBy(tree: Tree, file: string): string[] {
  const body = parseFile(tree, file)
  return body ? [...body.attributes.keys(), ...body.blocks.map((block) => block.type)] : []
}

function workspacesOf(type: string, block: Body): DeclaredBackend['workspaces'] {
  const workspaces = blockOf(block, 'workspaces')
  if (type === 'http' || workspaces?.attributes.has('name')) return 'one'
  return workspaces ? 'several' : 'any'
}

/** Listing must stay quick, so each answer parses only the files that could hold it. */
export class RootModule {
  constructor(
    readonly tree: Tree,
    readonly directory: string,
  ) {}

  /** The text of each of its Terraform files, by name. */
  readonly texts = once(() => {
    const names = this.tree.list(this.directory).filter((name) => MODULE_FILE.test(name))
    return new Map(names.map((name) => [name, this.tree.read(join(this.directory, name)) ?? '']))
  })

  private filesThatMention(pattern: RegExp): ModuleSource {
    const names = [...this.texts()].filter(([, text]) => pattern.test(text)).map(([name]) => name)
    const some: Tree = {
      root: this.tree.root,
      list: () => names,
      read: (file) => this.tree.read(file),
      resolve: (file) => this.tree.resolve(file),
    }
    return readModule(some, [this.directory], true)
  }

  readonly backend = once((): DeclaredBackend | undefined => {
    const block = backendOf(
      this.filesThatMention(/\b(?:backend\s*\S+|cloud)\s*\{|"(?:backend|cloud)"\s*:/),
    )
    if (!block) return undefined
    const type = block.type === 'cloud' ? 'cloud' : (block.labels[0] ?? '')
    return {
      type,
      given: new Set(settingsIn(block)),
      usesVariables: /\b(?:var|local)\./.test(block.text.replace(/"[^"$]*"|#.*/g, '')),
      workspaces: workspacesOf(type, block),
    }
  })

  /** Its variables, and those of them that no default and no `terraform.tfvars` gives a value. */
  readonly variables = once(() => {
    const { variables } = this.filesThatMention(/\bvariable\b/)
    const automatic = varFilesOf(this.tree, this.directory, [])
    const set = new Set(automatic.flatMap((file) => namesSetBy(this.tree, file)))
    const declared = new Set(variables.keys())
    const lacksValue = (name: string): boolean =>
      !set.has(name) && !variables.get(name)?.attributes.has('default')
    return { declared, required: new Set(declared.values().filter(lacksValue)) }
  })

  /** Each `required_version`, such as `~> 1.9`. */
  requiredVersions(): string[] {
    const blocks = blocksOf(this.filesThatMention(/\brequired_version\b/), 'terraform')
    const versions = blocks.map((block) => literalOf(block, 'required_version'))
    return versions.filter((version) => typeof version === 'string')
  }

  readonly usesWorkspace = once(() =>
    this.texts()
      .values()
      .some((text) => text.includes('terraform.workspace')),
  )

  /** The settings that `init` would still ask for, after those that `backendConfig` gives. */
  lackingSettings(backendConfig: string[]): string[] {
    const backend = this.backend()
    if (!backend) return []
    const given = backend.given.union(this.settingsFrom(backendConfig))
    return identifyingSettings(backend.type).required.filter((name) => !given.has(name))
  }

  /** `backend "local" {}` plans as it stands, but is written so that `init` can be given a path. */
  leavesPathOpen(backendConfig: string[]): boolean {
    const backend = this.backend()
    return backend?.type === 'local' && backend.given.size + backendConfig.length === 0
  }

  private settingsFrom(backendConfig: string[]): Set<string> {
    const namesIn = (setting: string): string[] => {
      const name = /^([^=]+)=/.exec(setting)?.[1]
      return name ? [name.trim()] : namesSetBy(this.tree, join(this.directory, setting))
    }
    return new Set(backendConfig.flatMap(namesIn))
  }

  /** Whether a backend file says where the state is, in a way that the block leaves open. */
  isCompletedBy(file: string): boolean {
    const backend = this.backend()
    if (!backend || backend.type === 'cloud') return false
    const { required, optional } = identifyingSettings(backend.type)
    const open = [...required, ...optional.map((name) => name.replace(/\..*/, ''))].filter(
      (name) => !backend.given.has(name),
    )
    return namesSetBy(this.tree, file).some((name) => open.includes(name))
  }

  /** Whether var-files look meant for it: it declares half of what they set, or needs some of it. */
  takes(varFiles: string[]): boolean {
    const set = new Set(varFiles.flatMap((file) => namesSetBy(this.tree, file)))
    const { declared, required } = this.variables()
    const known = set.intersection(declared).size
    return known > 0 && (2 * known >= set.size || !set.isDisjointFrom(required))
  }
}
