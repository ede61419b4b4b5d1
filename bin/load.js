// Runs dist/coin.js with the bytecode that the build saved, which takes half the time off a short command.
// V8 ignores bytecode from another version of Node, and compiles as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const dist = join(__dirname, '../dist');
const filename = join(dist, 'coin.js');
const cache = join(dist, 'coin.cache');

const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
const bundle = { exports: {} };
script.runInThisContext()(bundle, require, dist);

module.exports = { main: bundle.exports.main, script, cache };
