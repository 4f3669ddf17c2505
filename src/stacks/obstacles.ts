// Stacks that must not be planned as they stand, since the plan would be of another state, or of
// other variables, than their deployment uses.
import { sole, unique } from '../common/collections'
import { basename, isInside, join } from '../common/paths'
import { code, codeList, sentences, type Text, text } from '../common/prose'
import type { AtmosProject } from './atmos'
import { environmentGives } from './inputs'
import type { Layout } from './layout'
import { namesSetBy, type RootModule } from './root-module'
import { flagValues, type Obstacle, type Stack } from './stack'
import { suggestConfiguration } from './suggest'

/** What an obstacle is looked for in. */
export interface Surroundings {
  layout: Layout
  atmos: AtmosProject[]
  /** The path of the configuration file. */
  configurationFile: string
}

/** These can take all of their settings from environment variables. */
const SET_BY_ENVIRONMENT = ['http', 'pg', 'cloud']
/** Such as `key=<key>`, in a configuration that planward wrote and nobody has completed. */
const BLANK = /^\w+=<[^>]*>$/
const SCRIPT =
  /(?:^|\/)(?:(?:GNU)?[Mm]akefile|[Jj]ustfile|Jenkinsfile\w*|[^/]*\.(?:mk|sh|ps1)|[^/]*(?:[Tt]askfile|pipeline|buildspec|gitlab-ci)[^/]*\.ya?ml)$|^\.github\/.*\.ya?ml$/

/** The user's own `init` was given the settings, and the review starts from what it recorded. */
function isInitialised({ tree, directory }: RootModule, env: NodeJS.ProcessEnv): boolean {
  const data = env.TF_DATA_DIR ?? '.terraform'
  return data.startsWith('/') || tree.list(join(directory, data)).includes('terraform.tfstate')
}

function lackingSettings(root: RootModule, stack: Stack, isAlone: boolean): Text | undefined {
  const env = { ...process.env, ...stack.env }
  const type = root.backend()?.type
  if (type === undefined || SET_BY_ENVIRONMENT.includes(type)) return undefined
  if (environmentGives('backend-config', env)) return undefined
  // A file that is not there yet is the engine's to report, by its name.
  const files = stack.backendConfig.filter((setting) => !setting.includes('='))
  if (files.some((file) => root.tree.read(join(root.directory, file)) === undefined))
    return undefined
  if (isAlone && stack.backendConfig.length === 0 && isInitialised(root, env)) return undefined
  const lacking = root.lackingSettings(stack.backendConfig)
  if (lacking.length === 0) return undefined
  return text`The ${code(type)} backend lacks ${codeList(lacking)}, so it is not known which state to plan against.`
}

/** Inferred environments that nothing tells apart would all be planned against one state. */
function oneStateForSeveral(root: RootModule, stack: Stack, all: Stack[]): Text | undefined {
  const own = all.find(({ name }) => name === stack.name)
  if (!own?.inferred || own.workspace !== undefined || root.backend()?.usesVariables)
    return undefined
  const alike = all.filter((other) => other.backendConfig.join() === own.backendConfig.join())
  if (alike.length < 2) return undefined
  const files = alike.flatMap((other) => other.varFiles.at(-1) ?? [])
  return text`There are var-files for ${alike.length} environments (${codeList(files)}), and nothing gives each a state of its own.`
}

/** The other environments each have a backend file, so the bare backend is not this one's state. */
function missingBackendFile(root: RootModule, stack: Stack, all: Stack[]): Obstacle | undefined {
  const own = all.find(({ name }) => name === stack.name)
  const others = all.flatMap((other) => other.backendConfig)
  if (!own?.inferred || stack.backendConfig.length > 0 || others.length === 0) return undefined
  if (!root.leavesPathOpen([]) && root.lackingSettings([]).length === 0) return undefined
  return {
    message: `It has a var-file and no backend file, so it is not known which state to plan against. Add one like ${codeList(others.slice(0, 1))}, named after this environment.`,
  }
}

/** Var-files lie outside the root, and it cannot do without them. */
function unusedVarFiles(root: RootModule, stack: Stack, layout: Layout): Text | undefined {
  if (!stack.workspaces || stack.varFiles.length > 0) return undefined
  const possible =
    layout
      .inferred()
      .find((one) => one.root === root)
      ?.possible() ?? []
  const files = unique(possible.flatMap((environment) => environment.varFiles))
  if (files.length === 0) return undefined
  const given = flagValues(stack.planArgs, 'var').map((setting) => setting.split('=')[0])
  const needed = unique(files.flatMap((file) => namesSetBy(root.tree, file))).filter(
    (name) =>
      root.variables().required.has(name) &&
      !given.includes(name) &&
      process.env[`TF_VAR_${name}`] === undefined,
  )
  if (needed.length === 0 && !root.leavesPathOpen(stack.backendConfig)) return undefined
  return text`It may be deployed with ${codeList(files, 4, 'or')}, but nothing says with which, or against which state.`
}

/** Only the names of the scripts are given, since their lines may hold secrets. */
function whereToLook({ survey }: Layout): Text | undefined {
  const passesSettings = (file: string): boolean =>
    SCRIPT.test(file) && /-backend-config|-var-file/.test(survey.tree.read(file) ?? '')
  const scripts = survey.files().values().filter(passesSettings).take(3).toArray()
  return scripts.length > 0 ? text`The values may be in ${codeList(scripts, 3, 'or')}.` : undefined
}

function atmosObstacle(stack: Stack, projects: AtmosProject[]): Obstacle | undefined {
  const project = projects.find(({ components }) => isInside(stack.directory, components))
  if (!project || !stack.workspaces) return undefined
  return {
    message: `This is a component of Atmos (${code(basename(project.file))}), which gives it its variables, backend and workspace. Let Atmos plan it, and pass the saved plans as \`plan-file\`. The manual's page on stacks has the workflow.`,
  }
}

/** `stack` has the inputs applied. Undefined where nothing is known to be in the way. */
export function obstacleOf(stack: Stack, around: Surroundings): Obstacle | undefined {
  const { layout, atmos, configurationFile } = around
  if (stack.generatedBy !== undefined || layout.survey.unit(stack.directory)) return stack.obstacle
  const ofAtmos = atmosObstacle(stack, atmos)
  if (ofAtmos) return ofAtmos

  const blanks = stack.backendConfig.filter((setting) => BLANK.test(setting))
  if (blanks.length > 0) {
    const names = codeList(blanks.map((blank) => blank.replace(/=.*/, '')))
    const problem = text`In ${code(configurationFile)}, the backend's ${names} must still be filled in with what your deployment passes to \`init\`.`
    return { message: String(sentences(problem, whereToLook(layout))) }
  }
  const root = layout.rootModule(stack.directory)
  const known = layout.stacks().filter(({ directory }) => directory === stack.directory)
  const all = known.length > 0 ? known : layout.stacksOfOther(stack.directory)
  const unpaired = missingBackendFile(root, stack, all)
  if (unpaired) return unpaired
  const problem =
    lackingSettings(root, stack, sole(all) !== undefined) ??
    oneStateForSeveral(root, stack, all) ??
    unusedVarFiles(root, stack, layout)
  if (!problem) return undefined

  const file = code(configurationFile)
  if (layout.isListed) {
    const cure = text`Give its entry in ${file} the \`backend-config\` that your deployment passes to \`init\`.`
    return { message: String(sentences(problem, cure, whereToLook(layout))) }
  }
  const cure = text`Say in ${file} how it is deployed: check this list, which replaces discovery, and fill in what stands in angle brackets.`
  return {
    message: String(sentences(problem, cure, whereToLook(layout))),
    configuration: suggestConfiguration(layout),
  }
}
