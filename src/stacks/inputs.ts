// What the action's inputs, the flags and the engine's environment variables say about every stack.
import path from 'node:path'
import { fromRoot, leavesRoot } from '../common/paths'
import type { Options } from '../config/options'
import { flagValues, type Stack } from './stack'

/** Whether `TF_CLI_ARGS` or one of its variants gives the engine this flag. */
export function environmentGives(flag: string, env: NodeJS.ProcessEnv): boolean {
  const args = [env.TF_CLI_ARGS, env.TF_CLI_ARGS_init, env.TF_CLI_ARGS_plan].join(' ')
  return flagValues(args.replace(/["']/g, '').split(/\s+/), flag).length > 0
}

/** Whether the inputs say which environment is meant, so that none is inferred. */
export function choosesEnvironment(options: Options): boolean {
  const givesVarFile =
    options['var-file'].length > 0 ||
    flagValues(options['plan-args'], 'var-file').length > 0 ||
    environmentGives('var-file', process.env)
  if (givesVarFile || options['plan-file'].length > 0) return true
  // A matrix job gets its stack's name from a job that had none of these, and must agree with it.
  if (options.stack.length > 0) return false
  return (
    Boolean(options.workspace ?? process.env.TF_WORKSPACE) ||
    options['backend-config'].length > 0 ||
    environmentGives('backend-config', process.env)
  )
}

/** The inputs apply to every stack, beside or over its own settings. `root` is the repository's. */
export function withInputs(stack: Stack, options: Options, root: string): Stack {
  // An absolute path would not be seen to change, and would lead the base commit's plan to head's file.
  const fromStack = (file: string): string =>
    path.isAbsolute(file) && !leavesRoot(fromRoot(root, file))
      ? fromRoot(path.join(root, stack.directory), file)
      : file
  return {
    ...stack,
    tool: stack.tool ?? (options.tool === 'auto' ? undefined : options.tool),
    workspace: stack.workspace ?? options.workspace,
    varFiles: [...stack.varFiles, ...options['var-file']].map(fromStack),
    backendConfig: [...stack.backendConfig, ...options['backend-config']],
    planArgs: [...stack.planArgs, ...options['plan-args']].map((arg) =>
      arg.replace(/(?<=^--?var-file=).+/, fromStack),
    ),
    before: stack.before && withInputs(stack.before, options, root),
  }
}
