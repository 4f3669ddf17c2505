import { defineConfig, type OxlintOverride } from 'oxlint'

/**
 * What each folder of src/ may import besides `common`. A folder names only folders above it in
 * this list, so nothing flows back. docs/architecture.md says what each is for.
 */
const MAY_IMPORT: Record<string, string[]> = {
  common: [],
  git: [],
  plan: [],
  config: ['git', 'plan'],
  secrets: ['plan'],
  diff: ['plan', 'secrets'],
  hcl: ['git', 'plan'],
  moves: ['plan', 'hcl'],
  stacks: ['config', 'git', 'plan', 'hcl'],
  engine: ['config', 'git', 'plan', 'hcl', 'stacks'],
  facts: ['config', 'git', 'plan', 'secrets', 'diff', 'hcl', 'moves', 'stacks', 'engine'],
  rules: ['config', 'plan', 'hcl/refactorings', 'hcl/write', 'facts/types'],
  policy: ['config', 'plan', 'hcl/write', 'facts/types', 'rules'],
  report: ['config', 'plan', 'diff', 'hcl/write', 'facts/types', 'rules', 'policy'],
  terminal: ['config', 'git', 'hcl', 'stacks', 'facts/types', 'policy', 'report', 'review'],
  github: [
    'config',
    'git',
    'plan',
    'hcl/write',
    'stacks',
    'facts/types',
    'rules',
    'policy',
    'report',
    'review',
  ],
}
const WITHOUT_IO = ['plan', 'secrets', 'diff', 'moves', 'rules', 'policy', 'report']
const STARTS_PROGRAMS = ['engine', 'git']

function boundariesOf(folder: string, allowed: string[]): OxlintOverride {
  const isPure = WITHOUT_IO.includes(folder)
  const reachable = ['common', folder, ...allowed]
  const others = [...Object.keys(MAY_IMPORT), 'review'].filter(
    (other) => !reachable.includes(other),
  )
  const patterns = [
    {
      group: [
        ...others.flatMap((other) => [`../${other}`, `../${other}/**`, `../../${other}/**`]),
        ...allowed.flatMap((part) => [`!**/${part}`, `!**/${part}/**`]),
      ],
      message: `${folder}/ may import only ${['common', ...allowed].join(', ')}.`,
    },
  ]
  if (isPure) {
    const group = [
      'node:*',
      'node:*/*',
      '!node:crypto',
      '!node:util',
      '!node:querystring',
      '!node:zlib',
    ]
    patterns.push({ group, message: `${folder}/ does no I/O.` })
  }
  if (!STARTS_PROGRAMS.includes(folder)) {
    const group = ['node:child_process', 'execa']
    patterns.push({ group, message: 'Only engine/ and git/ start programs.' })
  }
  if (folder !== 'github') {
    patterns.push({
      group: ['@actions/**', '@octokit/**'],
      message: 'Only github/ talks to GitHub.',
    })
  }
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': isPure ? ['error', 'process', 'fetch'] : 'off',
    },
  }
}

export default defineConfig({
  ignorePatterns: ['dist', 'coverage'],
  plugins: ['typescript', 'oxc', 'import', 'jest'],
  options: { typeAware: true, denyWarnings: true },
  categories: { correctness: 'error' },
  rules: {
    'import/no-cycle': 'error',
    'import/namespace': 'off',
    'jest/expect-expect': ['error', { assertFunctionNames: ['expect*', 'fc.assert'] }],
    // The walks over plan JSON treat lists and objects alike, without an array of keys for each.
    'typescript/no-for-in-array': 'off',
    'no-unused-vars': ['error', { varsIgnorePattern: '^_$', argsIgnorePattern: '^_' }],
    // Sorting text by code unit is meant, since no result may depend on the machine's locale.
    'typescript/require-array-sort-compare': 'off',
    // A `Text` in a template is meant, as are JSON values and strings that are spread into characters.
    'typescript/no-base-to-string': 'off',
    'typescript/restrict-template-expressions': 'off',
    'typescript/no-misused-spread': 'off',
    'typescript/unbound-method': 'off',
    'typescript/no-meaningless-void-operator': 'off',
  },
  overrides: [
    {
      files: ['src/**/*.ts', 'scripts/*.{ts,mts}'],
      rules: {
        complexity: ['error', { max: 15 }],
        'no-console': 'error',
        'no-nested-ternary': 'error',
        'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
        'typescript/no-explicit-any': 'error',
        'typescript/no-floating-promises': 'error',
        'typescript/no-misused-promises': 'error',
        'typescript/no-non-null-assertion': 'error',
      },
    },
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => boundariesOf(folder, allowed)),
  ],
})
