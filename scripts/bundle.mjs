// Builds dist/: the action, the command line, the parser's WebAssembly and the licences of what is bundled.
// Then writes the generated files. READABLE=1 leaves the bundles unminified, for profiling.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { build } from 'esbuild'
import { lazyLibraries, libraryEntries } from './lazy-libraries.mjs'

const WASM = [
  'web-tree-sitter/web-tree-sitter.wasm',
  '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
]
const out = 'dist'

function asParsedText({ path: file }) {
  return {
    contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(fs.readFileSync(file, 'utf8'))))})`,
  }
}

const common = {
  bundle: true,
  platform: 'node',
  // GitHub's runner starts the action on Node 24.
  target: 'node24',
  // Node starts a CommonJS file sooner than a module.
  format: 'cjs',
  minify: !process.env.READABLE,
  // `planward init` writes the example workflows.
  loader: { '.yml': 'text' },
  legalComments: 'none',
  metafile: true,
  define: { WASM_DIRECTORY: '__dirname' },
  // Its ES module build looks for `import.meta.url`.
  alias: { 'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs' },
  // JSON.parse reads a large table sooner than V8 reads it as code.
  plugins: [
    {
      name: 'table',
      setup: (bundler) => bundler.onLoad({ filter: /resource-types\.json$/ }, asParsedText),
    },
  ],
  logOverride: { 'direct-eval': 'silent' },
}

fs.rmSync(out, { recursive: true, force: true })
const results = await Promise.all([
  build({
    ...common,
    entryPoints: { 'command-line': 'src/cli.ts', index: 'src/action.ts' },
    outdir: out,
    plugins: [...common.plugins, lazyLibraries],
  }),
  build({ ...common, entryPoints: libraryEntries, outdir: out }),
])
fs.copyFileSync('scripts/launcher.cjs', `${out}/cli.js`)
fs.chmodSync(`${out}/cli.js`, 0o755)
for (const file of WASM)
  fs.writeFileSync(
    path.join(out, path.basename(file)),
    fs.readFileSync(path.join('node_modules', file)),
  )
// Keeps the bundles CommonJS when they are copied under a project of ES modules.
fs.writeFileSync(`${out}/package.json`, '{ "type": "commonjs" }\n')

const inputs = [
  ...results.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  ...WASM.map((file) => `node_modules/${file}`),
]
const packages = new Set(
  inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
)
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'))
  const files = fs.readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
  return [
    `${name} ${version} (${license})`,
    ...files.map((file) =>
      fs.readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r\n', '\n').trim(),
    ),
  ].join('\n\n')
})
fs.writeFileSync(`${out}/licenses.txt`, `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)

const generator = await build({ ...common, entryPoints: ['scripts/generate.ts'], write: false })
execFileSync(process.execPath, ['-'], {
  input: generator.outputFiles[0].text,
  stdio: ['pipe', 'inherit', 'inherit'],
})
