// Atmos keeps each component's variables, backend and workspace in YAML, which only Atmos can resolve.
import { ReviewError } from '../common/errors'
import { basename, dirname, isInside, join } from '../common/paths'
import { code } from '../common/prose'
import { type Json, valueAt } from '../plan/json'
import { isSample } from './folder-names'
import type { Survey } from './survey'

/** One `atmos.yaml`, with its two folders from the repository's root. */
export interface AtmosProject {
  file: string
  components: string
  stacks: string
}

/** Images that are built on Geodesic keep the file here, and its paths start above `rootfs`. */
const IN_IMAGE = /(?:^|\/)rootfs\/usr\/local\/etc\/atmos$/

async function readProject(survey: Survey, file: string): Promise<AtmosProject> {
  const { loadAll, YAMLException } = await import('js-yaml')
  let settings: Json
  try {
    // Tags such as `!env` are Atmos's own, and their values are not needed.
    const text = (survey.tree.read(file) ?? '').replace(/(?<=[:-] +)![\w.]+ .*/g, 'null')
    settings = (loadAll(text)[0] ?? null) as Json
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    throw new ReviewError(`${code(file)} is not valid YAML: ${code(error.reason)}. Correct it.`)
  }
  const pathAt = (steps: string[], usual: string): string => {
    const value = valueAt(settings, steps)
    return typeof value === 'string' && !value.startsWith('/') ? value : usual
  }
  const top = join(dirname(file).replace(IN_IMAGE, '') || '.', pathAt(['base_path'], '.'))
  return {
    file,
    components: join(top, pathAt(['components', 'terraform', 'base_path'], 'components/terraform')),
    stacks: join(top, pathAt(['stacks', 'base_path'], 'stacks')),
  }
}

export function atmosProjects(survey: Survey): Promise<AtmosProject[]> {
  const isProject = (file: string): boolean =>
    /^\.?atmos\.ya?ml$/.test(basename(file)) && !isSample(survey, dirname(file))
  const files = survey.files().filter((file) => file.includes('atmos.y') && isProject(file))
  return Promise.all(files.map((file) => readProject(survey, file)))
}

/** Whether a file is one of those that give components their settings. */
export function isAtmosFile({ file: own, stacks }: AtmosProject, file: string): boolean {
  return file === own || (isInside(file, stacks) && /\.ya?ml(?:\.tmpl)?$/.test(file))
}
