// The engine versions that version managers pin: tfenv and tenv, asdf, and mise.
import { isDeepStrictEqual } from 'node:util'
import { parse as parseToml, TomlError } from 'smol-toml'
import { ReviewError } from '../common/errors'
import { ancestors, basename, join } from '../common/paths'
import { code } from '../common/prose'
import { type Tool, TOOLS } from '../config/options'
import type { Tree } from '../git/tree'
import type { Stack } from './stack'

/** The program that a file of one line pins, by the name that asdf and mise give it. */
const ONE_LINE_FILES = new Map([
  ['.terraform-version', 'terraform'],
  ['.opentofu-version', 'opentofu'],
  ['.terragrunt-version', 'terragrunt'],
])
/** In one folder, the first of these that pins a program decides. */
const VERSION_FILES = [
  ...ONE_LINE_FILES.keys(),
  'mise.toml',
  '.mise.toml',
  'mise/config.toml',
  '.mise/config.toml',
  '.config/mise.toml',
  '.config/mise/config.toml',
  '.tool-versions',
]
const NAMES: Record<Tool, string[]> = {
  terraform: ['terraform'],
  tofu: ['opentofu', 'tofu'],
  terragrunt: ['terragrunt'],
}

export function isVersionFile(file: string): boolean {
  return VERSION_FILES.some((name) => `/${file}`.endsWith(`/${name}`))
}

/** mise takes `"1.9"`, `["1.9", "1.8"]` and `{ version = "1.9" }`. */
function miseVersion(value: unknown): string {
  if (Array.isArray(value)) return miseVersion(value[0])
  if (typeof value === 'object' && value !== null && 'version' in value)
    return String(value.version)
  return String(value)
}

/** Each program that a file pins, with its version. Throws a `TomlError` for a broken file. */
function pinsIn(tree: Tree, file: string): Map<string, string> {
  const text = tree.read(file) ?? ''
  if (file.endsWith('.toml')) {
    // Without the name of an engine, whatever else is wrong with the file is not ours to report.
    const tools = /terraform|tofu|terragrunt/.test(text) ? parseToml(text).tools : undefined
    // A name may start with where it is installed from: `aqua:hashicorp/terraform`.
    const pins = Object.entries(tools ?? {})
    return new Map(pins.map(([name, value]) => [name.replace(/.*[:/]/, ''), miseVersion(value)]))
  }
  const lines = text.split('\n').map((line) => line.replace(/#.*/s, '').trim())
  const rows = lines.filter(Boolean).map((line) => line.split(/\s+/))
  const program = ONE_LINE_FILES.get(basename(file))
  if (program) return new Map(rows.slice(0, 1).map(([version = '']) => [program, version]))
  return new Map(rows.map(([name = '', version = '']) => [name, version]))
}

/** The pins of one commit. */
export class Versions {
  private readonly files = new Map<string, Map<string, string> | TomlError>()

  constructor(private readonly tree: Tree) {}

  private pins(file: string): Map<string, string> | TomlError {
    return this.files.getOrInsertComputed(file, () => {
      try {
        return pinsIn(this.tree, file)
      } catch (error) {
        if (error instanceof TomlError) return error
        throw error
      }
    })
  }

  /** The files that could pin a stack's versions, the nearest first. */
  private filesOver(directory: string): string[] {
    const folders = [directory, ...ancestors(directory)]
    return folders.flatMap((folder) => VERSION_FILES.map((name) => join(folder, name)))
  }

  /** For each program, the nearest pin. Undefined where there is none at all. */
  of(directory: string): Stack['versions'] {
    const found: NonNullable<Stack['versions']> = {}
    for (const file of this.filesOver(directory)) {
      const pins = this.pins(file)
      if (pins instanceof TomlError) {
        throw new ReviewError(
          `${code(file)} is not valid TOML at line ${pins.line}, so the engine's version is not known. Correct it.`,
        )
      }
      for (const tool of TOOLS) {
        const version = NAMES[tool].map((name) => pins.get(name)).find(Boolean)
        if (version) found[tool] ??= { version: version.replace(/^v(?=\d)/, ''), file }
      }
    }
    return Object.keys(found).length > 0 ? found : undefined
  }

  /**
   * A changed file that pins an engine for this folder, now or at the base. A change that only
   * moves other programs, such as `nodejs`, does not count.
   */
  changedPin(directory: string, base: Versions, changed: Set<string>): string | undefined {
    const settled = new Set<string>()
    for (const file of this.filesOver(directory)) {
      const [now, before] = [this.pins(file), base.pins(file)]
      if (now instanceof TomlError || before instanceof TomlError) {
        if (changed.has(file)) return file
        continue
      }
      const engines = Object.values(NAMES)
        .flat()
        .filter((name) => !settled.has(name) && (now.has(name) || before.has(name)))
      const movesOnlyOthers =
        !isDeepStrictEqual(now, before) && engines.every((one) => now.get(one) === before.get(one))
      if (changed.has(file) && engines.length > 0 && !movesOnlyOthers) return file
      for (const name of engines) settled.add(name)
    }
    return undefined
  }
}
