#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { dirname, join } = require('node:path');

const root = dirname(__dirname);
const entry = join(root, 'dist/start.js');

if (existsSync(entry)) {
  require(entry).start(process.argv.slice(2));
} else {
  console.error(`This copy of coin is source code that has not been built. To build it, run "npm ci" in ${root}`);
  process.exitCode = 2;
}
