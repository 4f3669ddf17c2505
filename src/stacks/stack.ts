import type { Tool } from '../config/options'

/** One root module with one set of settings, and so one state. */
export interface Stack {
  name: string
  directory: string
  /** Undefined where the files and what is installed decide. */
  tool: Tool | undefined
  workspace: string | undefined
  varFiles: string[]
  backendConfig: string[]
  planArgs: string[]
  env: Record<string, string>
  matrix: Record<string, string | number | boolean>
  /** Why it is reviewed. */
  reason?: string
  /** A saved plan to read instead of planning. */
  planFile?: string
  /** The stack at the base commit, where it had another folder or other settings. */
  before?: Stack
}

export function defaultName(directory: string, workspace?: string): string {
  return (
    (directory === '.' ? 'root' : directory) +
    (workspace && workspace !== 'default' ? `@${workspace}` : '')
  )
}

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
export function settingsOf({
  directory,
  tool,
  workspace,
  varFiles,
  backendConfig,
  planArgs,
  env,
  matrix,
}: Stack): unknown {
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
