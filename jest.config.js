const path = require('node:path')

const common = {
  transform: { '\\.(?:[jt]s|yml)$': '<rootDir>/__tests__/support/transform.js' },
  // More and more packages ship only as ES modules. Jest keeps what it has transformed.
  transformIgnorePatterns: ['<rootDir>/dist/'],
  resolver: '<rootDir>/__tests__/support/resolver.js',
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  globals: { WASM_DIRECTORY: path.join(__dirname, 'dist') },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.ts'],
}

module.exports = {
  testTimeout: 180_000,
  maxWorkers: 2,
  reporters: ['default', '<rootDir>/__tests__/support/no-skips.js'],
  projects: [
    {
      ...common,
      displayName: 'offline',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
      testPathIgnorePatterns: ['/__tests__/live/'],
    },
    { ...common, displayName: 'live', testMatch: ['<rootDir>/__tests__/live/*.test.ts'] },
  ],
}
