import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** What each folder of src/ may import besides `common`. docs/architecture.md says why. */
const MAY_IMPORT = {
  common: [],
  plan: [],
  source: ['plan'],
  moves: ['plan', 'source'],
  rules: ['plan'],
  report: ['plan', 'rules'],
  policy: ['options', 'plan', 'rules', 'report'],
  stacks: ['options', 'plan', 'source', 'policy'],
  engine: ['options', 'plan', 'stacks'],
  collect: ['options', 'plan', 'source', 'moves', 'rules', 'stacks', 'engine'],
  terminal: ['options', 'source', 'rules', 'report', 'stacks', 'review'],
  github: ['options', 'plan', 'source', 'rules', 'report', 'policy', 'stacks', 'review'],
}
const WITHOUT_IO = ['plan', 'moves', 'rules', 'policy', 'report']
const STARTS_PROGRAMS = ['engine', 'source']

function boundaries([folder, allowed]) {
  const isPure = WITHOUT_IO.includes(folder)
  const forbidden = [
    [
      `^[.][.].(?!(?:${['common', '[.][.].package', ...allowed].join('|')})\\b)`,
      `${folder}/ may import only ${['common', ...allowed].join(', ')}.`,
    ],
    isPure && ['^node:(?!crypto$|util$|querystring$)', `${folder}/ does no I/O.`],
    !STARTS_PROGRAMS.includes(folder) && ['child_process', 'Only engine/ and source/ start programs.'],
    folder !== 'github' && ['^@(?:actions|octokit)', 'Only github/ talks to GitHub.'],
  ].filter(Boolean)
  // Unlike `no-restricted-imports`, a selector also sees `import()`.
  const importing = ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)'
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...forbidden.map(([from, message]) => ({ selector: `${importing}[source.value=/${from}/]`, message })),
      ],
      'no-restricted-globals': ['error', ...(isPure ? ['process', 'fetch'] : [])],
    },
  }
}

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^_$' }] } },
  { files: ['**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.ts', 'scripts/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-console': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  Object.entries(MAY_IMPORT).map(boundaries),
)
