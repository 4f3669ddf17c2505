const { createHash } = require('node:crypto')
const { extname } = require('node:path')
const { pathToFileURL } = require('node:url')
const { transformSync, version } = require('esbuild')

const LOADERS = { '.ts': 'ts', '.js': 'js', '.yml': 'text' }

/** Jest runs CommonJS, so TypeScript and ES modules are turned into that. */
exports.process = (source, file) => {
  const isLibrary = file.includes('node_modules')
  if (isLibrary && !/\b(?:import|export)\b/.test(source)) return { code: source }
  return transformSync(source, {
    loader: LOADERS[extname(file)],
    format: 'cjs',
    target: 'node24',
    sourcemap: isLibrary ? false : 'inline',
    sourcefile: file,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(file).href) },
  })
}

exports.getCacheKey = (source, file) =>
  createHash('sha256').update(`${version}${exports.process}${file}${source}`).digest('hex')
