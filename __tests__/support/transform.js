const { createHash } = require('node:crypto')
const { pathToFileURL } = require('node:url')
const { transformSync, version } = require('esbuild')

/** Jest runs CommonJS, so TypeScript and ES modules are turned into that. */
exports.process = (source, file) => {
  const isLibrary = file.includes('node_modules')
  if (isLibrary && !/\b(?:import|export)\b/.test(source)) return { code: source }
  return transformSync(source, {
    loader: file.endsWith('ts') ? 'ts' : 'js',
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
