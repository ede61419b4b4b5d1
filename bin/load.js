// Runs the chunks in dist/cli/ from the bytecode that the build saved.
// V8 ignores bytecode from another version of Node, and compiles as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

const dist = join(__dirname, '../dist');
const chunks = new Map();

// V8's baseline compiler costs a short command more than it saves, and a long one is optimised without it.
// Saved bytecode, also Node's own, is valid only under the flags that it was made with.
function underDefaultFlags(work) {
  setFlagsFromString('--sparkplug');
  const result = work();
  setFlagsFromString('--no-sparkplug');
  return result;
}

function load(name) {
  if (!name.startsWith('./')) return underDefaultFlags(() => require(name));
  if (!chunks.has(name)) {
    const filename = join(dist, 'cli', name);
    const cache = `${filename}.bytecode`;
    const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
    const script = underDefaultFlags(() => new Script(readFileSync(filename, 'latin1'), { filename, cachedData }));
    const chunk = { script, cache, exports: {} };
    chunks.set(name, chunk);
    script.runInThisContext()(chunk, Object.assign(load, { resolve: require.resolve }), dist);
  }
  return chunks.get(name).exports;
}

module.exports = { main: load('./coin.js').main, chunks, underDefaultFlags };
