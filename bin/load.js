// Runs the chunks in dist/cli/ from the bytecode that the build saved, which halves the time of a short command.
// V8 ignores bytecode from another version of Node, and compiles as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const dist = join(__dirname, '../dist');
const chunks = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!chunks.has(name)) {
    const filename = join(dist, 'cli', name);
    const cache = `${filename}.bytecode`;
    const source = readFileSync(filename, 'latin1');
    const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
    const chunk = { script, cache, exports: {} };
    chunks.set(name, chunk);
    script.runInThisContext()(chunk, Object.assign(load, { resolve: require.resolve }), dist);
    // No export changes once its chunk has run, and esbuild's getters would cost a fifth of a simulation's time.
    chunk.exports = { ...chunk.exports };
  }
  return chunks.get(name).exports;
}

module.exports = { main: load('./coin.js').main, chunks };
