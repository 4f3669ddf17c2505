// Large libraries that most reviews never call. Each is bundled into a file of its own, which is
// read when one of its exports is first used, since V8 scans every byte of a file that it loads.
import path from 'node:path'

const LIBRARIES = [
  '@secretlint/secretlint-rule-preset-recommend',
  'execa',
  'js-yaml',
  'marked',
  'smol-toml',
  'undici',
  'web-tree-sitter',
]

const fileOf = (library) => `lib-${path.basename(library)}`

/** esbuild's entry points for the libraries' own files. */
export const libraryEntries = Object.fromEntries(LIBRARIES.map((name) => [fileOf(name), name]))

async function standIn({ path: library }) {
  const names = Object.keys(await import(library)).filter((name) => name !== 'default')
  const contents = `let library
for (const name of ${JSON.stringify(names)}) {
  const get = () => (library ??= require('./${fileOf(library)}.js'))[name]
  Object.defineProperty(exports, name, { enumerable: true, get })
}`
  return { contents }
}

/** An esbuild plugin that puts a stand-in wherever one of the libraries is imported. */
export const lazyLibraries = {
  name: 'lazy-libraries',
  setup(bundler) {
    const filter = new RegExp(`^(?:${LIBRARIES.join('|')})$`)
    bundler.onResolve({ filter }, (found) => ({ path: found.path, namespace: 'lazy' }))
    bundler.onResolve({ filter: /./, namespace: 'lazy' }, (found) => ({
      path: found.path,
      external: true,
    }))
    bundler.onLoad({ filter, namespace: 'lazy' }, standIn)
  },
}
