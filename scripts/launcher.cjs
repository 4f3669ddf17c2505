#!/usr/bin/env node
// Becomes dist/cli.js. Compiling the program takes longer than a small review, so Node keeps the
// compiled code in the user's cache folder. Where it cannot write there, it goes on without.
const { join } = require('node:path')

if (parseInt(process.versions.node) < 26) {
  console.error(`planward: This is Node ${process.versions.node}. Install Node 26 or later.`)
  process.exit(2)
}

const cache = process.env.XDG_CACHE_HOME || join(require('node:os').homedir(), '.cache')
require('node:module').enableCompileCache(process.env.NODE_COMPILE_CACHE || join(cache, 'planward'))
require('./command-line.js')
