const { transformSync } = require('esbuild')

exports.process = (source, file) => {
  const options = {
    loader: 'ts',
    format: 'cjs',
    target: 'node24',
    sourcemap: 'inline',
    sourcefile: file,
    supported: { 'dynamic-import': false },
  }
  return { code: transformSync(source, options).code }
}
