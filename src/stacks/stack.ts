// A stack, and the settings that it is planned with.
import { join } from '../common/paths'
import type { Tool } from '../config/options'

/** Nobody has said which workspaces of a root are deployed, so the review asks the engine. */
export interface WorkspaceQuestion {
  /**
   * The workspaces that the root's var-files name, as `prod.tfvars` names `prod`, whether or not
   * they are reviewed now. Each must exist. Empty where no var-file names one.
   */
  named: string[]
  /**
   * The files suggest workspaces: by `named`, by `terraform.workspace`, or by a `cloud` block with
   * tags. Otherwise it is enough to ask when `default` turns out to be empty.
   */
  areLikely: boolean
  /** This stack, and no other of its folder, brings in the workspaces that exist beside `named`. */
  addsOthers: boolean
}

/** Why a stack cannot be planned as it stands, as when only a script knows its state's key. */
export interface Obstacle {
  /** What is missing, and what to do. */
  message: string
  /** YAML for the configuration file, filled in as far as the files allow. */
  configuration?: string
}

/** A version that a version manager's file asks for. */
export interface PinnedVersion {
  /** As written, such as `1.9.8`, `1.9` or `latest`. */
  version: string
  /** The file, such as `platform/.tool-versions`. */
  file: string
}

/** One root module with one set of settings, and so one state. */
export interface Stack {
  name: string
  directory: string
  /** Undefined where the files and what is installed decide. */
  tool: Tool | undefined
  workspace: string | undefined
  /** From the stack's folder, as the engine is given them. */
  varFiles: string[]
  /** Files from the stack's folder, and `key=value`. */
  backendConfig: string[]
  planArgs: string[]
  env: Record<string, string>
  matrix: Record<string, string | number | boolean>
  /** What discovery worked out by itself, as a sentence. */
  inferred?: string
  /** Absent where the inputs or the configuration settle the workspace. */
  workspaces?: WorkspaceQuestion
  /** The review of this stack fails with this, and starts no engine. */
  obstacle?: Obstacle
  /** For each program, the nearest pin in the stack's folder or above it. */
  versions?: Partial<Record<Tool, PinnedVersion>>
  /** The programs that a workflow must install for it, each with a version that setup actions take. */
  install?: Partial<Record<Tool, string>>
  /**
   * The `terragrunt.stack.hcl` that generates this unit, and the outermost one where they nest.
   * The unit's folder is in no commit until `terragrunt stack generate` has run beside that file.
   */
  generatedBy?: string
  /** The folder of this repository that a generated unit is copied from. */
  unitSource?: string
  /** Why it is reviewed. */
  reason?: string
  /** A saved plan to read instead of planning. */
  planFile?: string
  /** The stack at the base commit, where it had another folder or other settings. */
  before?: Stack
  /** The base commit has no stack that this one continues. */
  isNew?: boolean
}

/** `envs/prod`, `root` for the repository's root, or `app@prod` for one of several environments. */
export function defaultName(directory: string, environment?: string): string {
  const folder = directory === '.' ? 'root' : directory
  return environment && environment !== 'default' ? `${folder}@${environment}` : folder
}

/** A folder that is planned as it stands. */
export function plainStack(directory: string): Stack {
  const settings = {
    tool: undefined,
    workspace: undefined,
    varFiles: [],
    backendConfig: [],
    planArgs: [],
    env: {},
    matrix: {},
  }
  return { name: defaultName(directory), directory, ...settings }
}

/** What decides the plan, apart from the files. */
export function settingsOf(stack: Stack): unknown {
  const { directory, tool, workspace, varFiles, backendConfig, planArgs, env, matrix } = stack
  return { directory, tool, workspace, varFiles, backendConfig, planArgs, env, matrix }
}

/** The values of one flag, in both of its spellings. */
export function flagValues(args: string[], flag: string): string[] {
  return args.flatMap((arg, at) => {
    const [, name, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(arg) ?? []
    return name === flag ? [value ?? args[at + 1] ?? ''] : []
  })
}

export function varFilesGiven(stack: Stack): string[] {
  return [...stack.varFiles, ...flagValues(stack.planArgs, 'var-file')]
}

export function backendFiles(stack: Stack): string[] {
  return stack.backendConfig.filter((setting) => !setting.includes('='))
}

/** Its var-files and backend files, from the repository's root. */
export function settingsFilesOf(stack: Stack): string[] {
  const files = [...varFilesGiven(stack), ...backendFiles(stack)]
  return files.map((file) => join(stack.directory, file.replaceAll('\\', '/')))
}
