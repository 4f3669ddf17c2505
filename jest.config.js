const path = require('node:path')

const common = {
  transform: { '\\.[jt]s$': '<rootDir>/__tests__/support/transform.js' },
  // These ship only as ES modules, or import on demand.
  transformIgnorePatterns: [
    '/node_modules/(?!p-limit|yocto-queue|fast-check|pure-rand|marked)',
    '/dist/',
  ],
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
